// The last two regions: once all the others are complete, two fragments that are separate are those two
// regions. Every open cell belongs to one of them, so a cell that one cannot reach belongs to the other.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

void contest(const View& view, CellSet open, Cell loser, Cell winner, Findings& findings) {
  const Growth growth(view, loser);
  const CellSet reach = growth.reach();
  Explanation* why = findings.offer(joinsWith(view, view.fragment(winner), open - growth.cells() - reach));
  if (why == nullptr) return;
  for (const Cell anchor : anchorsOf(view, view.grid().allCells() - open))
    why->citeJoins(view.fragment(anchor));
  citeSurroundings(*why, view, open);
  why->relyOn("last-two-regions");
  why->say(say::message("last-two-regions")
               .with("region", say::region(loser))
               .with("other", say::region(winner))
               .with("needed", say::message("count.cells").with("count", growth.needed()))
               .with("cells", say::area(view.grid(), reach))
               .with(kAside, explainReach(*why, view, growth, reach, view.fragment(winner))));
}

void examineLastTwo(const View& view, int /*site*/, Findings& findings) {
  CellSet open;
  for (const Cell cell : view.grid().allCells()) {
    if (view.fragmentSize(cell) != view.size()) open.add(cell);
  }
  const CellSet anchors = open.size() == 2 * view.size() ? anchorsOf(view, open) : CellSet{};
  for (const Cell loser : anchors) {
    for (const Cell winner : anchors& view.separateFrom(loser)) contest(view, open, loser, winner, findings);
  }
}

}  // namespace

Technique lastTwoRegions() {
  return {"last-two-regions", 28, Sites::Grid, Needs::UnknownRegions, examineLastTwo};
}

}  // namespace dueldoku::techniques
