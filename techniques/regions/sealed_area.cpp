// Sealed area: cells that no region can enter or leave are filled by whole regions, so they number a
// multiple of N. If one fragment alone can enter an area, it takes just the remainder: none of it if that
// is 0, and otherwise so many cells, through the only gate if there is but one.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/areas.hpp"

namespace dueldoku::techniques {
namespace {

/// It may stop once it has all of `enough`.
CellSet flood(const View& view, const Openings& openings, Cell start, CellSet avoid, CellSet enough) {
  CellSet area;
  for (CellSet next = view.fragment(start); !next.empty(); next -= area | avoid) {
    if (enough.within(area | next)) return area | next;
    // A whole layer at a time, so that the cells nearby come first.
    area |= fragmentsOf(view, next);
    for (const Cell cell : next) next |= openings.at(view.anchor(cell));
  }
  return area;
}

void examinePocket(const View& view, const Growth& keeper, CellSet pocket, Findings& findings) {
  const CellSet exits = keeper.exits();
  const CellSet gates = exits & pocket;
  const int share = pocket.size() % view.size();
  Facts concludes;
  if (share > keeper.needed()) {
    concludes = {Fact::contradiction()};
  } else if (share == 0) {
    concludes = bordersWith(view, keeper.cells(), gates);
  } else {
    if (gates.within(view.fragment(gates.min()))) concludes = joinsWith(view, keeper.cells(), gates);
    const Facts borders =
        share == keeper.needed() ? bordersWith(view, keeper.cells(), exits - pocket) : Facts{};
    concludes.insert(concludes.end(), borders.begin(), borders.end());
  }
  Explanation* why = findings.offer(std::move(concludes));
  if (why == nullptr) return;
  why->citeJoins(keeper.cells());
  why->show(Mark::Role::Focus, keeper.cells());
  const char* key = share == 0 ? "sealed-area.none" : "sealed-area.share";
  if (share == keeper.needed()) key = "sealed-area.fills";
  why->say(sayArea(share > keeper.needed() ? "sealed-area.overflow" : key, *why, view, pocket, keeper.cells())
               .with("region", say::region(keeper.cells().min()))
               .with("gates", say::anyCell(gates))
               .with("own", keeper.cells().size())
               .with("share", share)
               .with("needed", keeper.needed()));
}

void examineSealedArea(const View& view, int /*site*/, Findings& findings) {
  const CellSet anchors = anchorsOf(view, view.grid().allCells());
  const Openings openings = openingsOf(view);
  for (CellSet rest = view.grid().allCells(); !rest.empty();) {
    const CellSet area = flood(view, openings, rest.min(), {}, view.grid().allCells());
    rest -= area;
    if (area.size() % view.size() == 0) continue;
    if (Explanation* why = findings.offerContradiction()) why->say(sayArea("sealed-area", *why, view, area));
    return;
  }
  for (const Cell anchor : anchors) {
    const CellSet exits = openings.at(anchor);
    for (CellSet rest = exits; !rest.empty();) {
      const CellSet pocket = flood(view, openings, rest.min(), view.fragment(anchor), exits);
      rest -= pocket;
      if (!exits.within(pocket)) examinePocket(view, Growth(view, anchor), pocket, findings);
    }
  }
}

}  // namespace

Technique sealedArea() { return {"sealed-area", 34, Sites::Grid, Needs::UnknownRegions, examineSealedArea}; }

}  // namespace dueldoku::techniques
