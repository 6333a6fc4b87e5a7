// Pocket: cells that borders close in, but for one door, and that are too few for a region. The region of
// each must leave through the door, so the whole pocket joins it.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// The cells that can be walked to from `start` without passing the door. It stops once they are enough for
/// a region.
CellSet areaBehind(const View& view, CellSet door, Cell start) {
  CellSet area;
  for (CellSet next = view.fragment(start); !next.empty();) {
    area |= next;
    if (area.size() >= view.size()) break;
    CellSet beyond = view.grid().around(next & view.untouched());
    for (const Cell cell : next - view.untouched()) beyond |= view.touching(cell) - view.separateFrom(cell);
    next = fragmentsOf(view, beyond - area - door);
  }
  return area;
}

void examinePocket(const View& view, Cell member, Findings& findings) {
  const CellSet door = view.fragment(member);
  CellSet seen = door;
  CellSet pockets;
  for (CellSet rest = view.touching(member) - view.separateFrom(member); !rest.empty();) {
    const CellSet area = areaBehind(view, door, rest.min());
    rest -= area;
    seen |= area;
    if (area.size() < view.size()) pockets |= area;
  }
  findings.restsOn({.fragments = seen});
  // A single fragment has just one way out, which is plainer to say.
  if (pockets.empty() || pockets == view.fragment(pockets.min())) return;
  Explanation* why = findings.offer(joinsWith(view, door, pockets));
  if (why == nullptr) return;
  citeSurroundings(*why, view, pockets);
  why->show(Mark::Role::Focus, door);
  why->show(Mark::Role::Area, pockets);
  why->relyOn("pocket");
  CellSet exits;
  for (const Cell cell : pockets) exits |= (view.grid().around({cell}) & door) - view.separateFrom(cell);
  why->say(say::message("pocket")
               .with("cells", say::allCells(pockets))
               .with("exits", say::allCells(exits))
               .with("door", sayFragment(view, member)));
}

}  // namespace

Technique pocket() { return {"pocket", 20, Sites::Fragments, Needs::UnknownRegions, examinePocket}; }

}  // namespace dueldoku::techniques
