// One stretch: regions cannot cross, so a region that met one side of the grid twice would shut in whatever
// lies between. Its N cells could enclose at most 6 there, on a 9x9, and always too few for a region. So each
// region meets each side in one unbroken stretch, and the regions come in one order along it.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

Phrase tellStretch(const char* key, int side, CellSet ends, Explanation& why) {
  const Grid& grid = why.view().grid();
  why.relyOn("one-stretch");
  why.show(Mark::Role::Focus, ends);
  why.show(Mark::Role::Area, grid.stretch(ends.min(), ends.max()) - ends);
  return say::message(key).with("line", say::line(grid, side)).with("cells", say::allCells(ends));
}

void fillStretch(const View& view, int side, CellSet own, Findings& findings) {
  const CellSet ends{own.min(), own.max()};
  const CellSet between = view.grid().stretch(own.min(), own.max()) - own;
  if (Explanation* why = findings.offer(joinsWith(view, own, between))) {
    why->citeJoins(own);
    why->say(tellStretch("one-stretch", side, ends, *why));
  }
}

/// Only the cells within the region's reach are worth a note. Returns whether there are any.
bool endStretch(const View& view, int side, CellSet own, CellSet reach, Findings& findings) {
  const Grid& grid = view.grid();
  const CellSet apart = grid.lineCells(side) & view.separateFrom(own.min());
  bool any = false;
  for (const Cell far : reach& grid.lineCells(side)) {
    const Cell near = far < own.min() ? own.min() : own.max();
    const CellSet between = grid.stretch(std::min(near, far), std::max(near, far)) & apart;
    any = any || !between.empty();
    Explanation* why = between.empty() ? nullptr : findings.offer({Fact::separate(near, far)});
    if (why == nullptr) continue;
    const Cell barrier = far < near ? between.max() : between.min();
    why->cite(Fact::separate(near, barrier));
    why->say(tellStretch("one-stretch.ends", side, {near, far}, *why)
                 .with("reason", Growth(view, near).reasonAgainst(barrier))
                 .with("cell", say::cell(near)));
  }
  return any;
}

void examineOneStretch(const View& view, Cell member, Findings& findings) {
  const Grid& grid = view.grid();
  const Cell last = grid.cellCount() - 1;
  const Growth growth(view, member);
  Footprint basis{.fragments = growth.cells()};
  std::optional<CellSet> reach;
  for (const int side : {grid.rowLine(0), grid.rowLine(last), grid.columnLine(0), grid.columnLine(last)}) {
    const CellSet own = growth.cells() & grid.lineCells(side);
    if (own.empty()) continue;
    basis.fragments |= grid.lineCells(side);
    fillStretch(view, side, own, findings);
    if (!grid.lineCells(side).meets(view.separateFrom(member))) continue;
    if (!reach) reach = growth.reach();
    // A reach only shrinks, which can take a finding away but gives no new one.
    if (endStretch(view, side, own, *reach, findings)) basis |= growth.basis(*reach);
  }
  findings.restsOn(basis);
}

}  // namespace

Technique oneStretch() {
  return {"one-stretch", 22, Sites::Fragments, Needs::UnknownRegions, examineOneStretch};
}

}  // namespace dueldoku::techniques
