// X-, XY- and alternating inference chains. If a candidate is false, its strongly linked partner is true,
// which makes a weakly linked one false, and so on. So the first candidate or the last is true, and whatever
// conflicts with both is false. An X-chain keeps to one digit, and an XY-chain to cells with two candidates.
#include <algorithm>

#include "dueldoku/rating/explainer/patterns/links.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

using patterns::Links;

struct Style {
  const char* name;
  Difficulty difficulty;
  bool weakInCell;
  /// The places in `Links::strong` that may be used.
  Values strongSlots;
};

/// One strong link: if `off` is false, `on` is true.
struct Link {
  int off;
  int on;
  int unit;
  /// Within a search, the link before.
  int previous;
  int number;
};

using Chain = std::vector<Link>;

class ChainSearch {
 public:
  ChainSearch(const Links& links, const Style& style)
      : links_(links),
        style_(style),
        shortest_(links.count()),
        threatened_(links.count(), -1),
        seen_(links.count(), -1) {}

  /// For each candidate that a chain strikes, one of the shortest.
  std::vector<Chain> run() && {
    for (int start = 0; start < links_.count(); ++start) searchFrom(start);
    std::erase_if(shortest_, [](const Chain& chain) { return chain.empty(); });
    const auto ends = [](const Chain& chain) { return std::pair(chain.front().off, chain.back().on); };
    std::stable_sort(shortest_.begin(), shortest_.end(),
                     [&](const Chain& a, const Chain& b) { return ends(a) < ends(b); });
    shortest_.erase(std::unique(shortest_.begin(), shortest_.end(),
                                [&](const Chain& a, const Chain& b) { return ends(a) == ends(b); }),
                    shortest_.end());
    return std::move(shortest_);
  }

 private:
  void extend(int start, int off, int previous) {
    for (const int slot : style_.strongSlots) {
      const int on = links_.strong(off).at(slot);
      if (on >= 0 && std::exchange(seen_[on], start) != start)
        found_.push_back({off, on, links_.unitsOf(off).at(slot), previous,
                          previous < 0 ? 1 : found_[previous].number + 1});
    }
  }

  void searchFrom(int start) {
    found_.clear();
    extend(start, start, -1);
    if (found_.empty()) return;
    for (const int other : links_.weak(start, style_.weakInCell)) threatened_[other] = start;
    for (int next = 0; next < static_cast<int>(found_.size()); ++next) {
      const Link link = found_[next];
      for (const int other : links_.weak(link.on, style_.weakInCell)) {
        const bool shorter = shortest_[other].empty() || link.number < shortest_[other].back().number;
        if (threatened_[other] == start && link.number > 1 && shorter) shortest_[other] = chainTo(next);
        if (other != start) extend(start, other, next);
      }
    }
  }

  Chain chainTo(int last) const {
    Chain chain(found_[last].number);
    for (int index = last; index >= 0; index = found_[index].previous)
      chain[found_[index].number - 1] = found_[index];
    return chain;
  }

  const Links& links_;
  const Style& style_;
  std::vector<Chain> shortest_;
  /// The start that a candidate last conflicted with, and the start from which it was last reached.
  std::vector<int> threatened_;
  std::vector<int> seen_;
  Chain found_;
};

Phrase explainLink(Explanation& why, const Links& links, const Link& link) {
  const Candidate off = links.at(link.off);
  const Candidate on = links.at(link.on);
  const int house = links.houseOf(link.unit);
  showLink(why, off, on, true);
  const std::string stem = link.number == 1 ? "chain.first" : "chain.next";
  if (house == patterns::kNoHouse) {
    citeCell(why, links.marks(), on.cell);
    return say::message(stem + ".cell")
        .with("cell", say::cell(on.cell))
        .with("other-digit", off.digit)
        .with("digit", on.digit);
  }
  citePlaces(why, links.marks(), house, on.digit);
  return say::message(stem + ".house")
      .with("other", say::cell(off.cell))
      .with("digit", on.digit)
      .with("house", sayHouse(why.view(), links.marks(), house))
      .with("cell", say::cell(on.cell));
}

Facts conclusionsOf(const Links& links, const Style& style, int first, int last) {
  if (first == last) return {Fact::digitIs(links.at(first).cell, links.at(first).digit)};
  const std::span<const int> others = links.weak(last, style.weakInCell);
  Candidates struck;
  for (const int index : links.weak(first, style.weakInCell)) {
    if (std::find(others.begin(), others.end(), index) != others.end()) struck.push_back(links.at(index));
  }
  return striking(struck);
}

void examineAlternatingChain(const View& view, const Style& style, Findings& findings) {
  const Pencilmarks marks(view);
  const Links links(marks);
  for (const Chain& chain : ChainSearch(links, style).run()) {
    const Candidate first = links.at(chain.front().off);
    const Candidate last = links.at(chain.back().on);
    Explanation* why = findings.offer(conclusionsOf(links, style, chain.front().off, chain.back().on),
                                      {.extra = patterns::surchargeForNodes(2 * chain.back().number + 2)});
    if (why == nullptr) continue;
    Phrase told = say::sentences();
    for (const Link& link : chain) {
      told.add(explainLink(*why, links, link));
      if (link.number == 1) continue;
      const Candidate before = links.at(chain[link.number - 2].on);
      citeSight(*why, before.cell, links.at(link.off).cell);
      showLink(*why, before, links.at(link.off), false);
    }
    citeSeenByStruck(*why, std::array{first.cell, last.cell});
    why->say(first == last ? say::message("chain.loop").with("links", std::move(told))
                           : say::message("chain")
                                 .with("links", std::move(told))
                                 .with("ends", say::anyOf({sayCandidate(first), sayCandidate(last)})));
  }
}

Technique chainOf(const Style& style) {
  return {style.name, style.difficulty, Sites::Grid, Needs::Nothing,
          [style](const View& view, int /*site*/, Findings& findings) {
            examineAlternatingChain(view, style, findings);
          }};
}

}  // namespace

Technique xChain() { return chainOf({"x-chain", 65, false, {1, 2, 3}}); }
Technique xyChain() { return chainOf({"xy-chain", 65, false, {patterns::kCellUnit}}); }
Technique alternatingChain() {
  return chainOf({"alternating-chain", 70, true, {patterns::kCellUnit, 1, 2, 3}});
}

}  // namespace dueldoku::techniques
