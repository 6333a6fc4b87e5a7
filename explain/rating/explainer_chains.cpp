#include "dueldoku/explain/rating/explainer_chains.hpp"

#include <algorithm>
#include <tuple>

#include "dueldoku/engine/pipeline.hpp"

namespace dueldoku {
namespace {

using patterns::Candidate;
using patterns::Candidates;
using patterns::kCellUnit;

/// Which links a chain may use. The kinds are tried, and break ties, in this order.
struct Kind {
  bool weakInCell;
  bool strongInCell;
  bool strongInHouse;
  Difficulty cycle;
  /// 0 if there is no such chain.
  Difficulty forcing;
};

constexpr std::array kKinds{Kind{false, false, true, 65, 66}, Kind{true, true, false, 65, 0},
                            Kind{true, true, true, 70, 70}};

class Search {
 public:
  explicit Search(const patterns::Links& links)
      : links_(links), onSeen_(links.count()), offSeen_(links.count()) {}

  std::optional<PlainChain> run() && {
    for (const Kind& kind : kKinds) {
      kind_ = &kind;
      for (int source = 0; source < links_.count(); ++source) {
        source_ = source;
        const std::array<int, 4>& strong = links_.strong(source);
        if (!kind.strongInHouse && strong[kCellUnit] < 0) continue;
        const bool linked = *std::max_element(strong.begin(), strong.end()) >= 0;
        if (linked) findCycles();
        if (kind.forcing != 0) findForcing(true);
        if (kind.forcing != 0 && linked) findForcing(false);
      }
    }
    return std::move(best_);
  }

 private:
  /// A true candidate, with the false one that forces it and the entry before that.
  struct Entry {
    int on;
    int off;
    int previous;
    int nodes;
  };

  bool beatsBest(Difficulty base, int nodes) const {
    return std::pair(base + patterns::surchargeForNodes(nodes), nodes) < bestRank_;
  }

  void keep(Difficulty base, int nodes, Candidates struck, std::optional<Candidate> placed = {}) {
    bestRank_ = {base + patterns::surchargeForNodes(nodes), nodes};
    best_ = {bestRank_.first, std::move(struck), placed};
  }

  void restart() {
    entries_.clear();
    ++stamp_;
  }

  std::span<const int> strongOf(int off) const {
    return std::span(links_.strong(off))
        .subspan(kind_->strongInCell ? 0 : 1, (kind_->strongInCell ? 1 : 0) + (kind_->strongInHouse ? 3 : 0));
  }

  void reach(const Entry& entry) {
    if (entry.on >= 0 && std::exchange(onSeen_[entry.on], stamp_) != stamp_) entries_.push_back(entry);
  }

  /// From the source being true to its being false, or the reverse.
  void findForcing(bool fromOn) {
    restart();
    if (fromOn) reach({source_, -1, -1, 1});
    for (const int on : fromOn ? std::span<const int>() : strongOf(source_)) reach({on, source_, -1, 2});
    offSeen_[source_] = fromOn ? 0 : stamp_;
    for (std::size_t next = 0; next < entries_.size(); ++next) {
      const Entry entry = entries_[next];
      if (!beatsBest(kind_->forcing, entry.nodes + (fromOn ? 1 : 0))) return;
      if (!fromOn && entry.on == source_) return keep(kind_->forcing, entry.nodes, {}, links_.at(source_));
      for (const int off : links_.weak(entry.on, kind_->weakInCell)) {
        if (std::exchange(offSeen_[off], stamp_) == stamp_) continue;
        if (off == source_) return keep(kind_->forcing, entry.nodes + 1, {links_.at(source_)});
        for (const int on : strongOf(off)) reach({on, off, static_cast<int>(next), entry.nodes + 2});
      }
    }
  }

  void findCycles() {
    restart();
    reach({source_, -1, -1, 1});
    for (std::size_t next = 0; next < entries_.size(); ++next) {
      const Entry entry = entries_[next];
      if (!beatsBest(kind_->cycle, entry.nodes + 1)) return;
      for (const int off : links_.weak(entry.on, kind_->weakInCell)) {
        for (const int on : strongOf(off)) {
          const Entry further{on, off, static_cast<int>(next), entry.nodes + 2};
          if (on == source_ && next > 0 && closeCycle(further)) return;
          reach(further);
        }
      }
    }
  }

  /// A cycle holds one way round or the other, so a candidate outside it goes if it sees a true one in both.
  bool closeCycle(const Entry& last) {
    cycle_.clear();
    for (Entry entry = last; entry.previous >= 0; entry = entries_[entry.previous]) {
      if (!cycle_.empty() && entry.off == last.off) return false;
      cycle_.push_back(entry);
    }
    Candidates struck;
    for (const Entry& entry : cycle_) {
      for (const int index : links_.weak(entry.on, false)) {
        const Candidate outside = links_.at(index);
        const auto shares = [&](const Entry& each) {
          return links_.at(each.on).cell == outside.cell || links_.at(each.off).cell == outside.cell;
        };
        const auto seen = [&](const Entry& each) {
          return links_.at(each.off).digit == outside.digit &&
                 links_.marks().sees(links_.at(each.off).cell, outside.cell);
        };
        if (std::any_of(cycle_.begin(), cycle_.end(), seen) &&
            std::none_of(cycle_.begin(), cycle_.end(), shares))
          struck.push_back(outside);
      }
    }
    if (struck.empty()) return false;
    keep(kind_->cycle, last.nodes - 1, std::move(struck));
    return true;
  }

  const patterns::Links& links_;
  const Kind* kind_ = nullptr;
  int source_ = 0;
  std::vector<Entry> entries_;
  std::vector<Entry> cycle_;
  /// A candidate has been seen in this search if it has the stamp.
  std::vector<int> onSeen_;
  std::vector<int> offSeen_;
  int stamp_ = 0;
  std::pair<Difficulty, int> bestRank_{kNoCap, 0};
  std::optional<PlainChain> best_;
};

}  // namespace

std::optional<PlainChain> easiestPlainChain(const patterns::Links& links) { return Search(links).run(); }

}  // namespace dueldoku
