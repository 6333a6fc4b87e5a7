#include "dueldoku/setter/generate/clue_pool.hpp"

#include <map>
#include <tuple>

namespace dueldoku {
namespace {

/// Whether it is a digit, and its cell or the two cells of its edge.
using ClueSpot = std::tuple<bool, Cell, Cell>;

ClueSpot spotOf(bool digit, Cell a, Cell b) { return {digit, std::min(a, b), std::max(a, b)}; }

Cell imageOf(Cell cell, Symmetry symmetry, const Grid& grid) {
  if (cell == kNoCell) return cell;
  const int last = grid.size() - 1;
  switch (symmetry) {
    case Symmetry::HalfTurn:
      return grid.cellCount() - 1 - cell;
    case Symmetry::QuarterTurn:
      return grid.cellAt(grid.column(cell), last - grid.row(cell));
    case Symmetry::Mirror:
      return grid.cellAt(grid.row(cell), last - grid.column(cell));
    case Symmetry::Diagonal:
      return grid.cellAt(grid.column(cell), grid.row(cell));
    case Symmetry::None:
      break;
  }
  return cell;
}

}  // namespace

std::vector<Facts> cluePool(const Solution& grid, const Board& board, Symmetry symmetry, bool withDigits) {
  std::map<ClueSpot, Fact> unused;
  for (const Fact& clue : grid.trueClues(board)) {
    if (withDigits || !clue.places()) unused.emplace(spotOf(clue.places(), clue.a, clue.b), clue);
  }
  std::vector<Facts> pool;
  while (!unused.empty()) {
    const ClueSpot first = unused.begin()->first;
    Facts group;
    ClueSpot place = first;
    while (auto clue = unused.extract(place)) {
      const Fact& fact = group.emplace_back(clue.mapped());
      place = spotOf(fact.places(), imageOf(fact.a, symmetry, board.grid()),
                     imageOf(fact.b, symmetry, board.grid()));
    }
    if (place == first) pool.push_back(std::move(group));
  }
  return pool;
}

}  // namespace dueldoku
