#include "dueldoku/engine/solution.hpp"

#include <algorithm>
#include "dueldoku/engine/clue_kind.hpp"

namespace dueldoku {
namespace {

int totalOf(const Solution& solution, const std::vector<Cell>& cells) {
  int total = 0;
  for (const Cell cell : cells) total += solution.digits[cell];
  return total;
}

bool housesAreFull(const Solution& solution) {
  const Grid& grid = solution.grid();
  std::vector<Values> held(grid.lineCount() + grid.size());
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    if (solution.regions[cell] >= grid.size()) return false;
    for (const int house :
         {grid.rowLine(cell), grid.columnLine(cell), grid.lineCount() + solution.regions[cell]}) {
      held[house].add(solution.digits[cell]);
    }
  }
  return std::all_of(held.begin(), held.end(), [&](Values digits) { return digits == grid.digits(); });
}

bool regionsAreConnected(const Solution& solution) {
  std::vector<CellSet> regions(solution.size);
  for (Cell cell = 0; cell < solution.grid().cellCount(); ++cell) regions[solution.regions[cell]].add(cell);
  return std::all_of(regions.begin(), regions.end(),
                     [&](CellSet cells) { return solution.grid().piece(cells.min(), cells) == cells; });
}

}  // namespace

std::vector<Cell> Solution::run(Edge edge) const { return run(edge.near, grid().direction(edge.reversed())); }

std::vector<Cell> Solution::run(Cell first, Direction direction) const {
  const Grid& lines = grid();
  std::vector<Cell> cells;
  for (Cell cell = first; cell != kNoCell && regions[cell] == regions[first];
       cell = lines.neighbour(cell, direction))
    cells.push_back(cell);
  return cells;
}

int Solution::points(Edge edge) const {
  if (!isBorder(edge)) return 0;
  const std::vector<Cell> own = run(edge);
  const std::vector<Cell> other = run(edge.reversed());
  const int lead = totalOf(*this, own) - totalOf(*this, other);
  if (lead == 0) return 0;
  return lead > 0 ? static_cast<int>(other.size()) : -static_cast<int>(own.size());
}

int Solution::score(Cell cell) const {
  int total = 0;
  for (const Direction direction : kDirections) {
    const Cell far = grid().neighbour(cell, direction);
    if (far != kNoCell) total += points({cell, far});
  }
  return total;
}

bool Solution::satisfies(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::Digit:
      return fact.allowedValues().has(digits[fact.a]);
    case Fact::Kind::Joined:
      return regions[fact.a] == regions[fact.b];
    case Fact::Kind::Separate:
      return regions[fact.a] != regions[fact.b];
    case Fact::Kind::Tie:
    case Fact::Kind::NoTie:
      return (isBorder(fact.edge()) && points(fact.edge()) == 0) == (fact.kind == Fact::Kind::Tie);
    case Fact::Kind::Sum:
      return fact.allowedValues().has(std::min(totalOf(*this, fact.cells.list()), kTotalLimit));
    case Fact::Kind::Beats:
    case Fact::Kind::EdgePoints:
      return fact.allowedPoints().has(points(fact.edge()));
    case Fact::Kind::RunLength:
      return fact.allowedValues().has(static_cast<int>(run(fact.a, fact.direction()).size()));
    case Fact::Kind::RunTotal:
      return fact.allowedValues().has(totalOf(*this, run(fact.a, fact.direction())));
    case Fact::Kind::Score:
      return fact.points.has(score(fact.a));
    case Fact::Kind::Clue:
      return fact.clueKind->holdsIn(fact, *this);
    case Fact::Kind::False:
      break;
  }
  return false;
}

bool Solution::solves(const Puzzle& puzzle) const {
  if (!housesAreFull(*this)) return false;
  const Board& board = puzzle.board;
  if (board.regionsKnown() ? regions != inReadingOrder(board.regions) : !regionsAreConnected(*this)) {
    return false;
  }
  return std::all_of(puzzle.clues.begin(), puzzle.clues.end(),
                     [&](const Fact& clue) { return satisfies(clue); });
}

Facts Solution::trueClues(const Board& board) const {
  Facts clues;
  for (const Edge edge : grid().edges()) {
    if (board.regionsKnown() || !isBorder(edge)) continue;
    if (!board.hasDuels()) {
      clues.push_back(Fact::separate(edge.near, edge.far));
    } else if (const int won = points(edge); won == 0) {
      clues.push_back(Fact::tie(edge));
    } else {
      clues.push_back(Fact::beats(won > 0 ? edge : edge.reversed()));
    }
  }
  for (Cell cell = 0; board.hasDuels() && cell < grid().cellCount(); ++cell) {
    clues.push_back(Fact::score(cell, score(cell)));
  }
  for (Cell cell = 0; cell < grid().cellCount(); ++cell) clues.push_back(Fact::digitIs(cell, digits[cell]));
  return clues;
}

bool agreesWithStated(const Solution& solution, const Puzzle& puzzle) {
  return (puzzle.statedDigits.empty() || puzzle.statedDigits == solution.digits) &&
         (puzzle.statedRegions.empty() || inReadingOrder(puzzle.statedRegions) == solution.regions);
}

}  // namespace dueldoku
