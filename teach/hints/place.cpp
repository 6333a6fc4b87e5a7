#include "dueldoku/teach/hints/place.hpp"

#include "dueldoku/explain/plan/focus.hpp"

namespace dueldoku {
namespace {

Place atCell(const char* key, Cell cell) { return {say::message(key).with("cell", say::cell(cell)), {cell}}; }

Place atLine(int line, const Grid& grid) {
  return {say::line(grid, line), {grid.line(line).begin(), grid.line(line).end()}};
}

Place atRegion(Cell cell, const State& state) {
  const Board& board = state.board();
  Place place = atCell("look.region", cell);
  if (board.rules == Rules::Classic)
    place.words = say::message("box").with("number", board.regions[cell] + 1);
  if (board.regionsKnown()) {
    place.cells.assign(state.regionOf(cell).begin(), state.regionOf(cell).end());
  } else {
    place.cells = state.fragment(cell).list();
  }
  return place;
}

Place atEdge(Edge edge, const Puzzle& puzzle, const State& state) {
  // To name an open edge would be half the answer.
  if (!state.separate(edge.near, edge.far))
    return atCell("look.edges", puzzle.board.hasDuels() && state.score(edge.far) ? edge.far : edge.near);
  const char* key = "look.border";
  for (const Fact& clue : puzzle.clues) {
    if (clue.edge() != edge && clue.edge() != edge.reversed()) continue;
    if (clue.kind == Fact::Kind::Beats) key = "look.arrow";
    if (clue.kind == Fact::Kind::Tie) key = "look.diamond";
  }
  const std::vector cells{edge.near, edge.far};
  return {say::message(key).with("cells", say::allCells(cells)), cells};
}

/// The digit of a pattern that rests on no other, such as a fish, or else 0.
int onlyDigitOf(const Step& step, const Grid& grid) {
  Values struck;
  for (const Facts* facts : {&step.because, &step.concludes}) {
    for (const Fact& fact : *facts) {
      if (fact.kind == Fact::Kind::Digit) struck |= grid.digits() - fact.allowedValues();
    }
  }
  return struck.single() ? struck.min() : 0;
}

Place atDigit(int digit, const State& state) {
  Place place{say::message("look.digit").with("digit", digit), {}};
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) {
    if (state.digit(cell) == 0 && state.candidates(cell).has(digit)) place.cells.push_back(cell);
  }
  return place;
}

/// The ninth of the grid in which the step takes place.
Place roughly(const Step& step, const Grid& grid) {
  Place place{say::message("look.grid"), {}};
  const Cell focus = focusOf(step);
  if (focus == kNoCell) return place;
  place.words = say::message("look.part").with("place", sayPlace(std::span(&step, 1), grid));
  const auto third = [&](int index) { return (2 * index + 1) * 3 / (2 * grid.size()); };
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    if (third(grid.row(cell)) == third(grid.row(focus)) &&
        third(grid.column(cell)) == third(grid.column(focus)))
      place.cells.push_back(cell);
  }
  return place;
}

}  // namespace

Place placeOf(const Step& step, Sites sites, const Puzzle& puzzle, const State& state) {
  const Grid& grid = state.grid();
  if (!step.cases.empty()) {
    const Fact& suppose = step.cases.front().suppose;
    return atCell(suppose.b == kNoCell ? "look.cell" : "look.edges", suppose.a);
  }
  switch (sites) {
    case Sites::Cells:
      return atCell("look.cell", step.site);
    case Sites::Scores:
      return atCell("look.score", step.site);
    case Sites::Clues:
      return atCell("look.clue", step.site);
    case Sites::Edges:
      return atEdge(grid.edges()[step.site], puzzle, state);
    case Sites::Lines:
      return atLine(step.site, grid);
    case Sites::Houses:
      return step.site < grid.lineCount() ? atLine(step.site, grid)
                                          : atRegion(step.site - grid.lineCount(), state);
    case Sites::Fragments:
      return atRegion(step.site, state);
    default:
      break;
  }
  const int digit = state.board().regionsKnown() ? onlyDigitOf(step, grid) : 0;
  return digit != 0 ? atDigit(digit, state) : roughly(step, grid);
}

}  // namespace dueldoku
