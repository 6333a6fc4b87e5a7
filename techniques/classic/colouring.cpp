// Simple colouring: where a house has a digit in two places, exactly one holds it. Along such pairs the
// places alternate between two colours, of which exactly one is true. So a cell that sees both colours lacks
// the digit, and a colour that sees itself is false.
#include <algorithm>

#include "dueldoku/rating/explainer/patterns/links.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

using patterns::Links;

struct Cluster {
  int digit;
  std::array<Cells, 2> colours{};
  /// The pairs that colour it, each a unit of `Links`.
  std::vector<int> pairs{};
};

Cluster clusterOf(const Links& links, int start, std::vector<bool>& coloured) {
  Cluster cluster{links.at(start).digit};
  std::vector<std::pair<int, int>> pending{{start, 0}};
  coloured[start] = true;
  for (std::size_t next = 0; next < pending.size();) {
    const auto [index, colour] = pending[next++];
    cluster.colours.at(colour).push_back(links.at(index).cell);
    for (int slot = 1; slot < 4; ++slot) {
      const int other = links.strong(index).at(slot);
      if (other < 0 || coloured[other]) continue;
      coloured[other] = true;
      cluster.pairs.push_back(links.unitsOf(index).at(slot));
      pending.emplace_back(other, 1 - colour);
    }
  }
  return cluster;
}

Phrase explainCluster(Explanation& why, const Links& links, const Cluster& cluster) {
  for (const int pair : cluster.pairs) {
    citePlaces(why, links.marks(), links.houseOf(pair), cluster.digit);
    showLink(why, links.at(links.membersOf(pair).front()), links.at(links.membersOf(pair).back()), true);
  }
  why.show(Mark::Role::Run, cluster.colours.front());
  why.show(Mark::Role::OtherRun, cluster.colours.back());
  return say::message("colouring")
      .with("digit", cluster.digit)
      .with("first", say::allCells(cluster.colours.front()))
      .with("second", say::allCells(cluster.colours.back()));
}

Cell firstSeen(const Pencilmarks& marks, Cell from, const Cells& cells) {
  const auto seen =
      std::find_if(cells.begin(), cells.end(), [&](Cell cell) { return marks.sees(from, cell); });
  return seen == cells.end() ? kNoCell : *seen;
}

void offerWrap(const Links& links, const Cluster& cluster, const Cells& colour, Burden burden,
               Findings& findings) {
  for (const Cell cell : colour) {
    const Cell twin = firstSeen(links.marks(), cell, colour);
    if (twin == kNoCell) continue;
    Facts struck;
    for (const Cell each : colour) struck.push_back(Fact::digitNot(each, {cluster.digit}));
    Explanation* why = findings.offer(std::move(struck), burden);
    if (why == nullptr) return;
    citeSight(*why, cell, twin);
    showLink(*why, {cell, cluster.digit}, {twin, cluster.digit}, false);
    return why->say(say::message("colouring.wrap")
                        .with("colours", explainCluster(*why, links, cluster))
                        .with("cells", say::allCells(std::array{cell, twin})));
  }
}

void offerTrap(const Links& links, const Cluster& cluster, Burden burden, Findings& findings) {
  const Pencilmarks& marks = links.marks();
  Facts struck;
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
    const auto traps = [&](const Cells& colour) {
      return !contains(colour, cell) && firstSeen(marks, cell, colour) != kNoCell;
    };
    if (marks.candidates(cell).has(cluster.digit) &&
        std::all_of(cluster.colours.begin(), cluster.colours.end(), traps))
      struck.push_back(Fact::digitNot(cell, {cluster.digit}));
  }
  Explanation* why = findings.offer(std::move(struck), burden);
  if (why == nullptr) return;
  for (const Fact& fact : why->concludes()) {
    for (const Cells& colour : cluster.colours) {
      citeSight(*why, fact.a, firstSeen(marks, fact.a, colour));
      showLink(*why, {fact.a, cluster.digit}, {firstSeen(marks, fact.a, colour), cluster.digit}, false);
    }
  }
  why->say(say::message("colouring.trap").with("colours", explainCluster(*why, links, cluster)));
}

void examineColouring(const View& view, int /*site*/, Findings& findings) {
  const Pencilmarks marks(view);
  const Links links(marks);
  std::vector<bool> coloured(links.count());
  for (int start = 0; start < links.count(); ++start) {
    if (coloured[start]) continue;
    const Cluster cluster = clusterOf(links, start, coloured);
    // One pair is pointing or claiming.
    if (cluster.pairs.size() < 2) continue;
    const Burden burden{.extra = patterns::surchargeForNodes(static_cast<int>(cluster.pairs.size()) + 3)};
    for (const Cells& colour : cluster.colours) offerWrap(links, cluster, colour, burden, findings);
    offerTrap(links, cluster, burden, findings);
  }
}

}  // namespace

Technique simpleColouring() {
  return {"simple-colouring", 48, Sites::Grid, Needs::Nothing, examineColouring};
}

}  // namespace dueldoku::techniques
