// Mends a full grid until it keeps the rules and some clues, by simulated annealing. Its regions stay
// connected, and small changes set its digits, region sizes and clues right. It may find nothing.
#pragma once

#include <optional>

#include "dueldoku/engine/exact/quick_dice.hpp"
#include "dueldoku/setter/generate/duel_faults.hpp"

namespace dueldoku {

class Annealer {
 public:
  explicit Annealer(const Puzzle& puzzle, std::uint64_t seed = 0);

  /// Goes on from this grid, whose regions must be connected.
  void startFrom(const Solution& grid);
  /// Tries so many changes, and stops at a solution.
  std::optional<Solution> search(std::int64_t changes);

 private:
  static constexpr int kMost = kLargestChaosSize;
  /// For one digit in one row, column or region.
  struct Slot {
    int count = 0;
    /// What it costs if the digit is missing there.
    int weight = 0;
  };

  Cell pickCell();
  int pickDigit(Cell cell);
  std::array<int, 3> housesOf(Cell cell) const;
  int costOfLeaving(int house, int digit) const;
  int gainOfEntering(int house, int digit) const;
  int costOfReplacing(int house, int digit, int other) const;
  int clueCostAt(Cell cell) const;
  Values linesOf(Cell cell) const { return {grid_.rowLine(cell), grid_.columnLine(cell)}; }
  bool connected(CellSet cells) const { return !cells.empty() && grid_.piece(cells.min(), cells) == cells; }

  void tryChange();
  void tryDigit(Cell cell, int limit);
  void trySwap(Cell cell, int limit);
  void tryMove(Cell cell, int region, int limit);
  void tryExchange(Cell cell, int region, int limit);
  void put(Cell cell, int digit, int region);

  void findSuspects();
  void review();

  const Grid& grid_;
  Solution now_;
  DuelFaults clues_;
  std::vector<Values> candidates_;
  std::vector<std::vector<int>> candidateLists_;
  std::array<std::array<Slot, kMost + 1>, 3 * kMost> slots_{};
  std::array<CellSet, kMost> regions_{};
  std::array<int, kMost> sizes_{};
  /// The cells near a fault, where changes are tried.
  std::vector<Cell> suspects_;
  bool changed_ = true;
  std::int64_t tried_ = 0;
  int temperature_ = 0;
  exact::QuickDice dice_;
};

}  // namespace dueldoku
