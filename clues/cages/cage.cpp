#include "dueldoku/clues/cages/cage.hpp"

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/clues/parts.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku {
namespace {

bool cageHolds(const Fact& cage, const Solution& solution) {
  Values digits;
  for (const Cell cell : cage.cells) digits.add(solution.digits[cell]);
  return digits.size() == cage.cells.size() && cage.values.has(digits.sum());
}

int encodeCage(const Fact& cage, const Grid& grid, Clauses& clauses) {
  std::vector<int> parts{clauses.holds(Fact::sumIn(cage.cells, cage.values))};
  for (const Cell a : cage.cells) {
    for (const Cell b : cage.cells& CellSet::atLeast(a + 1)) {
      for (const int digit : grid.digits()) {
        parts.push_back(
            -clauses.allOf({clauses.holds(Fact::digitIs(a, digit)), clauses.holds(Fact::digitIs(b, digit))}));
      }
    }
  }
  return clauses.allOf(std::move(parts));
}

Sketch sketchCage(const Fact& cage) {
  return {.frame = Sketch::Frame::Cage, .label = std::to_string(cage.values.min())};
}

std::string draftCage(const Solution& solution, const ClueKind::Dice& below) {
  const std::vector<Cell> cells = clues::randomPath(solution.grid(), 1 + below(3), false, below);
  return clues::writeCells(cells, solution.grid()) + "=" + std::to_string(clues::digitSumOf(cells, solution));
}

}  // namespace

const ClueKind kCage{"cage",    "cages",     ClueKind::Form::CellsAndTotal, cageHolds, encodeCage, sketchCage,
                     draftCage, "where.cage"};

std::vector<const ClueKind*> clues::cages::kinds() { return {&kCage}; }

}  // namespace dueldoku
