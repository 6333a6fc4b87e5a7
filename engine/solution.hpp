// A full grid, and the rules read straight off it.
#pragma once

#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

struct Solution {
  int size = 0;
  std::vector<int> digits{};
  /// Numbered from 0 in reading order.
  std::vector<int> regions{};

  const Grid& grid() const { return Grid::ofSize(size); }
  bool isBorder(Edge edge) const { return regions[edge.near] != regions[edge.far]; }
  /// The run on the near side of a border, nearest cell first.
  std::vector<Cell> run(Edge edge) const;
  /// The cells from this one to the first border or the rim that way.
  std::vector<Cell> run(Cell first, Direction direction) const;
  /// What the near cell gets at the edge.
  int points(Edge edge) const;
  int score(Cell cell) const;

  bool satisfies(const Fact& fact) const;
  /// Whether it keeps every rule and every clue of the puzzle.
  bool solves(const Puzzle& puzzle) const;
  /// Every digit, arrow, diamond, score or border that could be given as a clue under these rules.
  Facts trueClues(const Board& board) const;

  bool operator==(const Solution&) const = default;
};

/// Whether the setter's answer, as far as the puzzle states one, is this solution.
bool agreesWithStated(const Solution& solution, const Puzzle& puzzle);

}  // namespace dueldoku
