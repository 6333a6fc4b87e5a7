// Which different digits a row of cells can hold, given each cell's candidates. For grids up to 9x9.
#pragma once

#include <array>
#include <bitset>
#include <span>

#include "dueldoku/engine/grid.hpp"

namespace dueldoku::techniques {

/// The candidates of up to nine cells whose digits all differ.
using CandidateList = std::array<Values, kLargestChaosSize>;

/// The digits of the assignment with the least, or the greatest, sum. Empty if there is no assignment.
Values lowestDigits(std::span<const Values> candidates);
Values highestDigits(std::span<const Values> candidates);

/// The indices of some cells that have fewer digits between them than they are cells. Empty if none do.
Values crowdedCells(std::span<const Values> candidates);

int digitSum(Values digits);

/// Every set of digits that the first one, two, three... cells can hold.
class DigitSets {
 public:
  /// Sets of digits, each as the bit of its mask.
  using Selection = std::bitset<std::size_t{2} << kLargestChaosSize>;

  explicit DigitSets(std::span<const Values> candidates);

  std::span<const Values> ofLength(int length) const {
    return std::span(sets_).subspan(starts_[length], starts_[length + 1] - starts_[length]);
  }
  /// The sums that the first `length` cells can make.
  Values sums(int length) const;
  /// For each cell, the digits it takes in the chosen sets that are long enough to include it.
  CandidateList digitsUsed(Selection chosen) const;

 private:
  int length_;
  CandidateList candidates_;
  /// Left unset, as most of it is never used and clearing it would cost more than the rest.
  union {
    std::array<Values, std::size_t{1} << kLargestChaosSize> sets_;
  };
  std::array<std::size_t, kLargestChaosSize + 2> starts_{};
  Selection possible_;
};

}  // namespace dueldoku::techniques
