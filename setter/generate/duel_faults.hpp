// Which clues on edges and scores a grid breaks, and what that costs, kept up to date line by line for the
// annealer. The grid need not keep the rules.
#pragma once

#include <array>
#include <cstdint>

#include "dueldoku/engine/exact/edge_clues.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

class DuelFaults {
 public:
  DuelFaults(const Puzzle& puzzle, const exact::Weighting& weighting);

  void restart(const Solution& grid);
  /// Takes in a change to these lines of the grid, unless it would cost more than `limit`.
  bool accept(const Solution& grid, Values lines, int limit);
  void reviewWeights();

  /// The most that a change to this line could save.
  int costIn(int line) const { return costs_[line]; }
  /// The cells near a broken clue.
  CellSet suspects() const;

 private:
  struct Duels {
    /// What the earlier cell gets.
    exact::ByPlace<std::int8_t> points{};
    Values broken{};
    int cost = 0;
  };

  Duels duelsIn(const Solution& grid, int line) const;
  bool breaksScore(Cell cell) const;
  void addUpCosts();

  const Grid& grid_;
  exact::Weighting weighting_;
  exact::EdgeClues clues_;
  exact::ByLine<exact::ByPlace<int>> edgeWeights_{};
  exact::ByLine<Duels> duels_{};
  exact::ByLine<int> costs_{};
  CellSet brokenScores_;
  std::vector<int> scoreWeights_;
};

}  // namespace dueldoku
