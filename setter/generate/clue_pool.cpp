#include "dueldoku/setter/generate/clue_pool.hpp"

#include <algorithm>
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

const std::map<std::string, Fact::Kind>& clueKindsByName() {
  static const std::map<std::string, Fact::Kind> kKinds{{"givens", Fact::Kind::Digit},
                                                        {"arrows", Fact::Kind::Beats},
                                                        {"ties", Fact::Kind::Tie},
                                                        {"scores", Fact::Kind::Score},
                                                        {"borders", Fact::Kind::Separate}};
  return kKinds;
}

bool isGenerated(Fact::Kind kind, Rules rules) {
  return kind == Fact::Kind::Digit ||
         rules == (kind == Fact::Kind::Separate ? Rules::Chaos : Rules::DuellingRegions);
}

Pool cluePool(const Solution& grid, const Board& board, Symmetry symmetry, bool withDigits,
              const std::vector<Fact::Kind>& kinds) {
  std::map<ClueSpot, Fact> unused;
  for (const Fact& clue : grid.trueClues(board)) {
    const bool asked = kinds.empty() || std::ranges::find(kinds, clue.kind) != kinds.end();
    if (asked && (withDigits || !clue.places())) unused.emplace(spotOf(clue.places(), clue.a, clue.b), clue);
  }
  Pool pool;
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

int clueCount(const Pool& pool) {
  std::size_t count = 0;
  for (const Facts& group : pool) count += group.size();
  return static_cast<int>(count);
}

bool sameSpot(const Fact& one, const Fact& other) {
  const bool bothOnEdges = one.b != kNoCell && other.b != kNoCell;
  return (bothOnEdges || one.kind == other.kind) &&
         spotOf(one.places(), one.a, one.b) == spotOf(other.places(), other.a, other.b);
}

}  // namespace dueldoku
