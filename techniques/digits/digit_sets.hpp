// Which different digits a row of cells can hold, given each cell's candidates. For grids up to 9x9.
#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <span>

#include "dueldoku/techniques/digits/digit_family.hpp"

namespace dueldoku::techniques {

/// The candidates of up to nine cells whose digits all differ.
using CandidateList = std::array<Values, kLargestChaosSize>;

/// The digits of the assignment with the least, or the greatest, sum. Empty if there is no assignment.
Values lowestDigits(std::span<const Values> candidates);
Values highestDigits(std::span<const Values> candidates);

/// Whether there is any assignment.
bool canDiffer(std::span<const Values> candidates);

/// The indices of some cells that have fewer digits between them than they are cells. Empty if none do.
Values crowdedCells(std::span<const Values> candidates);

inline int digitSum(Values digits) {
  static constexpr auto kSums = [] {
    std::array<std::uint8_t, std::size_t{2} << kLargestChaosSize> sums{};
    for (std::size_t mask = 0; mask < sums.size(); ++mask)
      sums.at(mask) = static_cast<std::uint8_t>(Values::fromBits(mask).sum());
    return sums;
  }();
  return kSums[static_cast<unsigned>(digits.bits())];
}

/// Every set of digits that the first one, two, three... cells can hold.
class DigitSets {
 public:
  explicit DigitSets(std::span<const Values> candidates);

  const DigitFamily& ofLength(int length) const { return possible_[length]; }
  /// The sums that the first `length` cells can make.
  Values sums(int length) const;
  /// For each cell, the digits it takes in the chosen sets that are long enough to include it.
  CandidateList digitsUsed(DigitFamily chosen) const;

 private:
  boost::container::static_vector<Values, kLargestChaosSize> candidates_;
  boost::container::static_vector<DigitFamily, kLargestChaosSize + 1> possible_;
};

}  // namespace dueldoku::techniques
