// Which clues on edges and scores a grid breaks, and what that costs, kept up to date line by line for the
// annealer. The grid need not keep the rules.
#pragma once

#include <array>
#include <cstdint>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku::exact {

/// What it costs to break a rule or a clue. It grows while that stays broken, and fades afterwards.
struct Weighting {
  int base;
  int growth;
  /// At each review, the weight loses one part in so many of its excess.
  int memory;

  int reviewed(int weight, bool broken) const {
    return weight - (weight - base + memory / 2) / memory + (broken ? growth : 0);
  }
};

class DuelFaults {
 public:
  /// Whether it can watch this clue.
  static bool covers(const Fact& clue, const Grid& grid);

  DuelFaults(const Puzzle& puzzle, const Weighting& weighting);

  void restart(const Solution& grid);
  /// Takes in a change to these lines of the grid, unless it would cost more than `limit`.
  bool accept(const Solution& grid, Values lines, int limit);
  void reviewWeights();

  /// The most that a change to this line could save.
  int costIn(int line) const { return costs_[line]; }
  /// The cells near a broken clue.
  CellSet suspects() const;

 private:
  static constexpr int kMost = kLargestChaosSize;
  /// The arrays over a line's edges have at `i` the edge before its cell `i`.
  template <class Item>
  using ByEdge = std::array<Item, kMost + 1>;

  struct Duels {
    /// What the earlier cell gets.
    ByEdge<std::int8_t> points{};
    Values broken{};
    int cost = 0;
  };

  void allow(Edge edge, Points atBorder, bool joined);
  Duels duelsIn(const Solution& grid, int line) const;
  bool breaksScore(Cell cell) const;
  void addUpCosts();

  const Grid& grid_;
  Weighting weighting_;
  std::array<ByEdge<Points>, 2 * kMost> allowed_{};
  std::array<ByEdge<int>, 2 * kMost> edgeWeights_{};
  std::array<Duels, 2 * kMost> duels_{};
  std::array<int, 2 * kMost> costs_{};
  /// The lines that have a clue.
  Values watched_;
  CellSet scored_;
  CellSet brokenScores_;
  std::vector<Points> scores_;
  std::vector<int> scoreWeights_;
};

}  // namespace dueldoku::exact
