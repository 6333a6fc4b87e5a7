// A run needs room: a loss of X makes X cells a whole run, bordered at both ends and in one region. If they
// cannot share a region, or that region could not then reach N cells, the duel is not lost by X.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

void offerTooLong(const View& view, const Side& side, const Growth& growth, int length, Findings& findings) {
  Explanation* why =
      findings.offer({Fact::pointsNot(side.edge().reversed(), Points::between(length, side.room()))});
  if (why == nullptr) return;
  citeSurroundings(*why, view, growth.cells());
  why->show(Mark::Role::OtherRun, side.first(length));
  why->say(say::message("run-needs-room.too-long")
               .with("run", say::run(side.first(length)))
               .with("reason", growth.reasonAgainst(side.cell(length - 1))));
}

/// Returns the cells looked at.
CellSet examineSide(const View& view, const Side& side, Points points, Findings& findings) {
  Growth growth(view, side.cell(0));
  CellSet seen = growth.cells();
  for (int length = 1; !points.empty() && length <= -points.min(); ++length) {
    const Cell last = side.cell(length - 1);
    if (!growth.cells().has(last) && !growth.canTake(last)) {
      offerTooLong(view, side, growth, length, findings);
      break;
    }
    growth.take(last);
    const CellSet ends = view.fragment(side.edge().far) |
                         (length < side.room() ? view.fragment(side.cell(length)) : CellSet{});
    const CellSet reach =
        points.has(-length) ? growth.reachFrom(growth.cells(), ends, growth.needed()) : CellSet{};
    seen |= growth.cells() | reach;
    if (!points.has(-length) || reach.size() >= growth.needed()) continue;
    Explanation* why = findings.offer({Fact::pointsNot(side.edge(), {-length})});
    if (why == nullptr) continue;
    for (const Cell anchor : anchorsOf(view, growth.cells())) why->citeJoins(view.fragment(anchor));
    citeSurroundings(*why, view, growth.cells() | reach);
    why->show(Mark::Role::OtherRun, side.first(length));
    why->show(Mark::Role::Area, reach);
    const CellSet bounds = ends & view.grid().lineCells(view.grid().lineOf(side.edge())) &
                           view.grid().around(side.first(length));
    Phrase reasons = say::anyOf();
    growth.explainObstacles(growth.cells() | reach, *why, reasons, ends);
    for (const Cell other :
         (view.grid().around(growth.cells() | reach) & ends) - bounds - view.separateFrom(last)) {
      reasons.add(say::message("obstacle.with-end")
                      .with("cell", say::cell(other))
                      .with("other", say::cell((view.fragment(other) & bounds).min())));
    }
    why->say(say::message("run-needs-room")
                 .with("cell", say::cell(side.cell(0)))
                 .with("other", say::cell(side.edge().far))
                 .with("points", say::points(-length))
                 .with("run", say::run(side.first(length)))
                 .with("ends", say::allCells(bounds))
                 .with("cells", say::allCells(reach))
                 .with("needed", say::message("count.cells").with("count", growth.needed()))
                 .with(kAside, sayObstacles(std::move(reasons))));
  }
  return seen;
}

void examineRunNeedsRoom(const View& view, int site, Findings& findings) {
  const Duel duel(view, view.grid().edges()[site]);
  // Two statements, since compilers differ in which operand of `|` they work out first.
  CellSet seen = examineSide(view, duel.near, duel.points, findings);
  seen |= examineSide(view, duel.far, duel.points.negated(), findings);
  Footprint basis = surroundingsOf(view, seen);
  basis |= duel.edges();
  findings.restsOn(basis);
}

}  // namespace

Technique runNeedsRoom() {
  return {"run-needs-room", 38, Sites::Edges, Needs::Duels, examineRunNeedsRoom, pointsMatter};
}

}  // namespace dueldoku::techniques
