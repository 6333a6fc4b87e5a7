// Runs, duels and scores as they follow from any digits and borders, even if those make no regions.
#pragma once

#include <optional>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

/// Every digit and border of the solution.
Facts digitsAndBorders(const Solution& solution);

class DrawnGrid {
 public:
  /// Takes the placed digits, and the borders between touching cells.
  DrawnGrid(const Grid& grid, const Facts& marks);
  explicit DrawnGrid(const Solution& solution) : DrawnGrid(solution.grid(), digitsAndBorders(solution)) {}

  const Grid& grid() const { return rows_.grid(); }
  /// 0 for an empty cell.
  int digit(Cell cell) const { return rows_.digits[cell]; }
  bool isBorder(Edge edge) const { return along(edge).isBorder(edge); }
  /// Each seen from the cell.
  std::vector<Edge> bordersOf(Cell cell) const;
  /// The run on the near side of a border, nearest cell first.
  std::vector<Cell> run(Edge border) const { return along(border).run(border); }

  /// None while a run has an empty cell.
  std::optional<int> points(Edge border) const;
  std::optional<int> score(Cell cell) const;
  /// The arrow or the diamond that the border would have.
  std::optional<Fact> clueAt(Edge border) const;
  /// Whether a digit, an arrow, a diamond or a score is as the clue has it. Any other clue counts as kept.
  bool keeps(const Fact& clue) const;
  /// Every arrow and diamond, and the score of each cell that has a border.
  Facts outcomes() const;

 private:
  const Solution& along(Edge edge) const { return edge.inRow() ? rows_ : columns_; }

  /// Each has the runs of one direction as its regions, so that `Solution` can judge their duels.
  Solution rows_;
  Solution columns_;
};

}  // namespace dueldoku
