// A corridor that strands: a fragment that does without one of its ways out may be bound to a corridor. If
// that would cut off a neighbour that cannot belong with it, leaving that too few cells, or leave the
// fragment itself too few, it takes that way out.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

void strandItself(const View& view, const Corridor& corridor, Findings& findings) {
  const Growth& growth = corridor.end;
  const CellSet gate = view.fragment(corridor.gate);
  const CellSet reach = growth.reachFrom(growth.cells(), gate, growth.needed());
  Explanation* why =
      reach.size() < growth.needed() ? findings.offer(corridor.conclusion(view), corridor.burden()) : nullptr;
  if (why == nullptr) return;
  citeSurroundings(*why, view, growth.cells() | reach);
  why->show(Mark::Role::OtherRun, reach);
  Phrase obstacles = say::anyOf();
  growth.explainObstacles(growth.cells() | reach, *why, obstacles, gate | view.grid().around(corridor.start));
  why->say(say::message("corridor-strands.own")
               .with("corridor", corridor.tell(*why))
               .with("cells", say::area(view.grid(), reach))
               .with("needed", say::message("count.cells").with("count", growth.needed()))
               .with(kAside, sayObstacles(std::move(obstacles)))
               .with("ending", say::message("corridor.result")));
}

void examineCorridorStrands(const View& view, Cell member, Findings& findings) {
  for (Corridor& corridor : corridorsOf(view, member, findings)) {
    corridor.repeats = false;
    strandItself(view, corridor, findings);
    const CellSet taken = corridor.end.cells();
    for (const Cell anchor : anchorsOf(view, view.grid().around(taken))) {
      if (corridor.end.canTake(anchor) && !view.joined(anchor, corridor.gate)) continue;
      corridor.repeats = !corridor.end.canTake(anchor) && !view.joined(anchor, corridor.gate);
      const Growth other(view, anchor);
      const CellSet reach = other.reachFrom(other.cells(), taken, other.needed());
      Explanation* why = reach.size() < other.needed()
                             ? findings.offer(corridor.conclusion(view), corridor.burden())
                             : nullptr;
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
