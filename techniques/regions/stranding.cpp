// Stranding: every region needs N cells. Two fragments stay apart if joined they could not reach enough, or
// if they would cut off a neighbour that cannot belong with both and cannot reach enough without them.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

struct Union {
  Edge edge;
  Growth joined;
};

Phrase whyNotBoth(const View& view, const Growth& growth, const Union& both) {
  for (const Cell cell : {both.edge.near, both.edge.far}) {
    if (!growth.canTake(cell)) return sayObstacles(say::anyOf({growth.reasonAgainst(cell)}));
  }
  const int count = both.joined.cells().size();
  if (count > growth.needed())
    return say::message("stranding.too-big")
        .with("count", count)
        .with("cells", say::allCells(both.joined.cells()))
        .with("own", growth.cells().size())
        .with("total", count + growth.cells().size());
  Growth larger = growth;
  larger.take(both.edge.near);
  return say::message("stranding.not-both")
      .with("cell", sayFragment(view, both.edge.near))
      .with("reason", larger.reasonAgainst(both.edge.far));
}

/// Offers the border if `growth` cannot reach enough cells without `avoid`. Returns the cells looked at.
CellSet testRoom(const View& view, const Union& both, const Growth& growth, CellSet avoid,
                 Findings& findings) {
  const CellSet reach = growth.reachFrom(growth.cells(), avoid, growth.needed());
  Explanation* why = reach.size() < growth.needed()
                         ? findings.offer({Fact::separate(both.edge.near, both.edge.far)})
                         : nullptr;
  if (why != nullptr) {
    for (const Cell anchor : anchorsOf(view, growth.cells())) why->citeJoins(view.fragment(anchor));
    citeSurroundings(*why, view, growth.cells() | reach | both.joined.cells());
    why->show(Mark::Role::Focus, growth.cells());
    why->show(Mark::Role::Area, reach);
    Phrase reasons = say::anyOf();
    growth.explainObstacles(growth.cells() | reach, *why, reasons, avoid);
    why->say(say::message(avoid.empty() ? "stranding.own" : "stranding")
                 .with("cells", say::allCells(CellSet{both.edge.near, both.edge.far}))
                 .with("region", say::region(growth.cells().min()))
                 .with("reached", say::area(view.grid(), reach))
                 .with("reason", avoid.empty() ? say::sentences() : whyNotBoth(view, growth, both))
                 .with("needed", say::message("count.cells").with("count", growth.needed()))
                 .with(kAside, sayObstacles(std::move(reasons))));
  }
  return growth.cells() | reach;
}

bool canTakeBoth(Growth growth, Edge edge) {
  if (!growth.canTake(edge.near)) return false;
  growth.take(edge.near);
  return growth.canTake(edge.far);
}

void examineStranding(const View& view, int site, Findings& findings) {
  const Edge edge = view.grid().edges()[site];
  if (view.joined(edge.near, edge.far)) return;
  Union both{edge, Growth(view, edge.near)};
  if (!both.joined.canTake(edge.far)) return findings.restsOn(surroundingsOf(view, both.joined.cells()));
  both.joined.take(edge.far);
  CellSet seen = testRoom(view, both, both.joined, {}, findings);
  for (const Cell anchor : anchorsOf(view, view.grid().around(both.joined.cells()))) {
    const Growth neighbour(view, anchor);
    if (neighbour.needed() > 0 && !canTakeBoth(neighbour, edge))
      seen |= testRoom(view, both, neighbour, both.joined.cells(), findings);
  }
  findings.restsOn(surroundingsOf(view, seen));
}

}  // namespace

Technique stranding() {
  return {"stranding", 35, Sites::Edges, Needs::UnknownRegions, examineStranding, isOpenEdge};
}

}  // namespace dueldoku::techniques
