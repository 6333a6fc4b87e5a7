// Pocket: cells that borders close in, but for one door, and that are too few for a region. The region of
// each must leave through the door, so the whole pocket joins it.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/pockets.hpp"

namespace dueldoku::techniques {
namespace {

void examinePocket(const View& view, Cell member, Findings& findings) {
  const CellSet door = view.fragment(member);
  CellSet seen = door;
  const CellSet pockets = pocketsBehind(view, door, seen);
  findings.restsOn({.fragments = seen});
  // A single fragment has just one way out, which is plainer to say.
  if (pockets.empty() || pockets == view.fragment(pockets.min())) return;
  Explanation* why = findings.offer(joinsWith(view, door, pockets));
  if (why == nullptr) return;
  citeSurroundings(*why, view, pockets);
  why->show(Mark::Role::Focus, door);
  why->show(Mark::Role::Area, pockets);
  why->relyOn("pocket");
  why->say(say::message("pocket")
               .with("cells", say::allCells(pockets))
               .with("exits", say::allCells(doorwaysOf(view, pockets, door)))
               .with("door", sayFragment(view, member)));
}

}  // namespace

Technique pocket() { return {"pocket", 20, Sites::Fragments, Needs::UnknownRegions, examinePocket}; }

}  // namespace dueldoku::techniques
