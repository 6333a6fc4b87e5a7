#include "dueldoku/techniques/digits/digit_sets.hpp"

#include <algorithm>
#include <cstdint>
#include "dueldoku/techniques/digits/memo.hpp"

namespace dueldoku::techniques {
namespace {

/// A matching of digits to cells, grown one digit at a time by augmenting paths. This runs in the innermost
/// loop of every duel technique, where building a graph object would cost more than the search.
class DigitMatching {
 public:
  explicit DigitMatching(std::span<const Values> candidates) : candidates_(candidates) {}

  bool add(int digit) {
    unsigned visited = 0;
    return seat(digit, visited);
  }

 private:
  bool seat(int digit, unsigned& visited) {
    for (const bool displacing : {false, true}) {
      for (std::size_t cell = 0; cell < candidates_.size(); ++cell) {
        const unsigned bit = 1U << cell;
        if (!candidates_[cell].has(digit) || (visited & bit) != 0 || (seated_[cell] != 0) != displacing)
          continue;
        visited |= bit;
        if (displacing && !seat(seated_[cell], visited)) continue;
        seated_[cell] = digit;
        return true;
      }
    }
    return false;
  }

  std::span<const Values> candidates_;
  std::array<int, kLargestChaosSize> seated_{};
};

/// The sets of digits that fit form a matroid, so taking digits greedily is optimal.
Values matchGreedily(std::span<const Values> candidates, bool lowest) {
  Values rest;
  for (const Values each : candidates) rest |= each;
  DigitMatching matching(candidates);
  Values taken;
  for (std::size_t count = 0; count < candidates.size();) {
    if (rest.empty()) return {};
    const int digit = lowest ? rest.min() : rest.max();
    rest.remove(digit);
    if (!matching.add(digit)) continue;
    taken.add(digit);
    ++count;
  }
  return taken;
}

Values extremeDigits(std::span<const Values> candidates, bool lowest) {
  if (candidates.size() == 1) {
    const Values only = candidates.front();
    return only.empty() ? only : Values{lowest ? only.min() : only.max()};
  }
  if (candidates.size() == 2 && !candidates[0].single() && !candidates[1].single() &&
      !candidates[0].empty() && !candidates[1].empty()) {
    // Each has two digits, so they can always differ.
    const int first = lowest ? candidates[0].min() : candidates[0].max();
    const int second = lowest ? candidates[1].min() : candidates[1].max();
    const Values rest = (candidates[0] | candidates[1]).without(first);
    return {first, first != second ? second : (lowest ? rest.min() : rest.max())};
  }
  thread_local Memo<Values, 13> memo;
  return memo.get(candidates, lowest ? 1 : 0, [&] { return matchGreedily(candidates, lowest); });
}

constexpr auto kDigitSums = [] {
  std::array<std::uint8_t, std::size_t{2} << kLargestChaosSize> sums{};
  for (std::size_t mask = 0; mask < sums.size(); ++mask) {
    sums.at(mask) = static_cast<std::uint8_t>(Values::fromBits(mask).sum());
  }
  return sums;
}();

}  // namespace

Values lowestDigits(std::span<const Values> candidates) { return extremeDigits(candidates, true); }
Values highestDigits(std::span<const Values> candidates) { return extremeDigits(candidates, false); }
int digitSum(Values digits) { return kDigitSums[digits.bits()]; }

Values crowdedCells(std::span<const Values> candidates) {
  if (candidates.empty() || !lowestDigits(candidates).empty()) return {};
  Values smallest = Values::atMost(static_cast<int>(candidates.size()) - 1);
  for (std::uint64_t bits = 1; bits < std::uint64_t{1} << candidates.size(); ++bits) {
    const Values cells = Values::fromBits(bits);
    Values digits;
    for (const int index : cells) digits |= candidates[index];
    if (digits.size() < cells.size() && cells.size() < smallest.size()) smallest = cells;
  }
  return smallest;
}

DigitSets::DigitSets(std::span<const Values> candidates) : length_(static_cast<int>(candidates.size())) {
  std::copy(candidates.begin(), candidates.end(), candidates_.begin());
  std::size_t count = 1;
  sets_[0] = {};
  possible_.set(0);
  starts_[1] = 1;
  for (int length = 0; length < length_; ++length) {
    for (const Values shorter : ofLength(length)) {
      for (const int digit : candidates_[length] - shorter) {
        const Values longer = shorter.with(digit);
        if (possible_[longer.bits()]) continue;
        possible_[longer.bits()] = true;
        sets_[count++] = longer;
      }
    }
    starts_[length + 2] = count;
  }
}

Values DigitSets::sums(int length) const {
  Values sums;
  for (const Values set : ofLength(length)) sums.add(digitSum(set));
  return sums;
}

CandidateList DigitSets::digitsUsed(Selection chosen) const {
  CandidateList used;
  for (int length = length_; length > 0; --length) {
    for (const Values set : ofLength(length)) {
      if (!chosen[set.bits()]) continue;
      for (const int last : set& candidates_[length - 1]) {
        if (!possible_[set.without(last).bits()]) continue;
        used[length - 1].add(last);
        chosen[set.without(last).bits()] = true;
      }
    }
  }
  return used;
}

}  // namespace dueldoku::techniques
