#include "dueldoku/rating/explainer/explainer_chains.hpp"

#include <algorithm>
#include <tuple>

#include "dueldoku/engine/propagate/pipeline.hpp"
#include "dueldoku/rating/explainer/chain_graph.hpp"

namespace dueldoku {
namespace {

using patterns::Candidate;
using patterns::Candidates;
using Hop = ChainGraph::Hop;

/// Which links a chain may use. The kinds are tried, and break ties, in this order.
struct Kind {
  ChainGraph::Allowed links;
  Difficulty cycle;
  /// 0 if there is no such chain.
  Difficulty forcing;
};

constexpr std::array kKinds{Kind{{false, false, true}, 65, 66}, Kind{{true, true, false}, 65, 0},
                            Kind{{true, true, true}, 70, 70}};

class Search {
 public:
  explicit Search(const patterns::Links& links)
      : links_(links),
        entries_(links.count() + 1),
        onSeen_(links.count()),
        threatens_(links.count()),
        ends_(links.count()),
        seesOff_(links.count()),
        inCycle_(links.marks().cellCount()) {}

  std::optional<PlainChain> run() && {
    for (const Kind& kind : kKinds) {
      if (beatsBest(kind.cycle, 0)) searchKind(kind);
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

  void searchKind(const Kind& kind) {
    const ChainGraph graph(links_, kind.links);
    kind_ = &kind;
    graph_ = &graph;
    limitNodes();
    // Whatever a chain or a cycle strikes is refuted by a chain of at most two more nodes.
    const ChainGraph::Shortest shortest =
        graph.shortestRefutations(std::max(mostInCycle_, mostInForcing_) + 2);
    if (shortest.nodes == 0) return;
    if (kind.forcing != 0) {
      bestRank_ = std::min(bestRank_,
                           {kind.forcing + patterns::surchargeForNodes(shortest.nodes), shortest.nodes + 1});
      limitNodes();
    }
    for (source_ = 0; source_ < links_.count(); ++source_) {
      const std::span<const int> strong = graph.strongOf(source_);
      const bool linked = *std::max_element(strong.begin(), strong.end()) >= 0;
      const bool seekForcing = kind.forcing != 0 && shortest.startsAt[source_];
      if (linked || seekForcing) searchFromOn(linked, seekForcing);
      // If its being false makes it true, a candidate that it is linked to is refuted by as short a chain.
      const auto refuted = [&](int other) { return other >= 0 && shortest.startsAt[other]; };
      if (kind.forcing != 0 && std::any_of(strong.begin(), strong.end(), refuted)) searchFromOff();
    }
  }

  /// The most nodes with which a chain of this base still beats the best.
  int mostNodes(Difficulty base) const {
    if (bestRank_.first == kNoCap) return 2 * links_.count() + 2;
    int nodes = bestRank_.second + 1;
    while (beatsBest(base, nodes)) ++nodes;
    while (nodes > 0 && !beatsBest(base, nodes)) --nodes;
    return nodes;
  }

  bool beatsBest(Difficulty base, int nodes) const {
    return std::pair(base + patterns::surchargeForNodes(nodes), nodes) < bestRank_;
  }

  void keep(Difficulty base, int nodes, Candidates struck, std::optional<Candidate> placed = {}) {
    bestRank_ = {base + patterns::surchargeForNodes(nodes), nodes};
    best_ = {bestRank_.first, std::move(struck), placed};
    limitNodes();
  }

  void limitNodes() {
    mostInCycle_ = mostNodes(kind_->cycle);
    mostInForcing_ = kind_->forcing == 0 ? 0 : mostNodes(kind_->forcing);
  }

  void restart() {
    entryCount_ = 0;
    ++stamp_;
  }

  void reach(const Entry& entry) {
    // Written first and counted if new, since a branch here is mispredicted half the time.
    entries_[entryCount_] = entry;
    entryCount_ += std::exchange(onSeen_[entry.on], stamp_) != stamp_ ? 1 : 0;
  }

  /// From the source being false to its being true.
  void searchFromOff() {
    restart();
    for (const int on : graph_->strongOf(source_)) {
      if (on >= 0) reach({on, source_, -1, 2});
    }
    for (std::size_t next = 0; next < entryCount_; ++next) {
      const Entry entry = entries_[next];
      if (entry.nodes > mostInForcing_) return;
      if (entry.on == source_) return keep(kind_->forcing, entry.nodes, {}, links_.at(source_));
      for (const Hop hop : graph_->hopsFrom(entry.on))
        reach({hop.on, hop.off, static_cast<int>(next), entry.nodes + 2});
    }
  }

  void markEnds(bool seekForcing) {
    ends_[source_] = stamp_;
    for (const int other : seekForcing ? graph_->weakOf(source_) : std::span<const int>())
      threatens_[other] = ends_[other] = stamp_;
    for (const int off : graph_->strongOf(source_)) {
      for (const int on : off >= 0 ? graph_->weakOf(off) : std::span<const int>()) ends_[on] = stamp_;
    }
  }

  /// From the source being true round to the same, or to its being false. The cycle wins a tie.
  void searchFromOn(bool seekCycle, bool seekForcing) {
    restart();
    reach({source_, -1, -1, 1});
    markEnds(seekForcing);
    int forcingNodes = 0;
    for (std::size_t next = 0; next < entryCount_; ++next) {
      const Entry entry = entries_[next];
      if (forcingNodes == 0 && threatens_[entry.on] == stamp_) forcingNodes = entry.nodes + 1;
      const int most =
          std::max(seekCycle ? mostInCycle_ : 0, seekForcing && forcingNodes == 0 ? mostInForcing_ : 0);
      if (entry.nodes + 1 > most) break;
      // Most entries would be of the last level, where only those that end a chain matter.
      const bool endsOnly = entry.nodes + 5 > most;
      for (const Hop hop : graph_->hopsFrom(entry.on)) {
        if (endsOnly && ends_[hop.on] != stamp_) continue;
        const Entry further{hop.on, hop.off, static_cast<int>(next), entry.nodes + 2};
        if (hop.on == source_ && entry.on != source_ && seekCycle && entry.nodes < mostInCycle_)
          seekCycle = !closeCycle(further);
        reach(further);
      }
    }
    if (forcingNodes != 0 && forcingNodes <= mostInForcing_)
      keep(kind_->forcing, forcingNodes, {links_.at(source_)});
  }

  /// A cycle holds one way round or the other, so a candidate outside it goes if it sees a true one in both.
  bool closeCycle(const Entry& last) {
    cycle_.clear();
    for (Entry entry = last; entry.previous >= 0; entry = entries_[entry.previous]) {
      if (!cycle_.empty() && entry.off == last.off) return false;
      cycle_.push_back(entry);
    }
    ++cycleStamp_;
    for (const Entry& entry : cycle_) {
      inCycle_[links_.at(entry.on).cell] = inCycle_[links_.at(entry.off).cell] = cycleStamp_;
      for (const int index : links_.weak(entry.off, false)) seesOff_[index] = cycleStamp_;
    }
    Candidates struck;
    for (const Entry& entry : cycle_) {
      for (const int index : links_.weak(entry.on, false)) {
        // One test for both, as either alone is often true.
        if (((seesOff_[index] ^ cycleStamp_) |
             static_cast<int>(inCycle_[links_.at(index).cell] == cycleStamp_)) == 0)
          struck.push_back(links_.at(index));
      }
    }
    if (struck.empty()) return false;
    keep(kind_->cycle, last.nodes - 1, std::move(struck));
    return true;
  }

  const patterns::Links& links_;
  const Kind* kind_ = nullptr;
  const ChainGraph* graph_ = nullptr;
  int source_ = 0;
  std::vector<Entry> entries_;
  std::size_t entryCount_ = 0;
  std::vector<Entry> cycle_;

  int mostInCycle_ = 0;
  int mostInForcing_ = 0;
  /// By its stamp, a candidate has been reached in this search; conflicts with the source; or is the source,
  /// conflicts with it or has a hop to it.
  std::vector<int> onSeen_;
  std::vector<int> threatens_;
  std::vector<int> ends_;
  int stamp_ = 0;
  /// The same for the candidates that see a false one of the cycle at hand, and for its cells.
  std::vector<int> seesOff_;
  std::vector<int> inCycle_;
  int cycleStamp_ = 0;
  std::pair<Difficulty, int> bestRank_{kNoCap, 0};
  std::optional<PlainChain> best_;
};

}  // namespace

std::optional<PlainChain> easiestPlainChain(const patterns::Links& links) { return Search(links).run(); }

}  // namespace dueldoku
