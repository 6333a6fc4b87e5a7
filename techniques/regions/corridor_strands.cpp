// A corridor that strands: a fragment with two ways out takes one of them. If the corridor beyond one would
// cut off a neighbour that cannot belong with it, leaving that too few cells, it takes the other.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

void examineCorridorStrands(const View& view, Cell member, Findings& findings) {
  for (Corridor& corridor : corridorsOf(view, member, findings)) {
    const CellSet taken = corridor.end.cells();
    for (const Cell anchor : anchorsOf(view, view.grid().around(taken))) {
      if (corridor.end.canTake(anchor) && !view.joined(anchor, corridor.gate)) continue;
      corridor.repeats = !corridor.end.canTake(anchor) && !view.joined(anchor, corridor.gate);
      const Growth other(view, anchor);
      const CellSet reach = other.reachFrom(other.cells(), taken, other.needed());
      Explanation* why = reach.size() < other.needed() ? findings.offer(corridor.conclusion(view)) : nullptr;
      if (why == nullptr) continue;
      why->citeJoins(other.cells());
      citeSurroundings(*why, view, other.cells() | reach);
      why->show(Mark::Role::OtherRun, other.cells() | reach);
      Phrase obstacles = say::anyOf();
      other.explainObstacles(other.cells() | reach, *why, obstacles, taken);
      const Cell met = (view.fragment(anchor) & view.grid().around(taken)).min();
      why->say(say::message("corridor-strands")
                   .with("corridor", corridor.tell(*why, other.cells()))
                   .with("reason", view.joined(anchor, corridor.gate)
                                       ? say::sentences()
                                       : say::message("corridor-strands.reason")
                                             .with("reason", corridor.end.reasonAgainst(met)))
                   .with("other", say::region(anchor))
                   .with("cells", say::area(view.grid(), reach))
                   .with("needed", say::message("count.cells").with("count", other.needed()))
                   .with(kAside, sayObstacles(std::move(obstacles)))
                   .with("ending", corridor.sayResult(*why)));
    }
  }
}

}  // namespace

Technique corridorStrands() {
  return {"corridor-strands", 42, Sites::Fragments, Needs::UnknownRegions, examineCorridorStrands};
}

}  // namespace dueldoku::techniques
