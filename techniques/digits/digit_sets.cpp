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

/// Each cell in turn takes its lowest, or highest, free digit. Empty if one finds none.
template <bool Lowest>
Values takeInTurn(std::span<const Values> candidates) {
  Values taken;
  for (const Values each : candidates) {
    const Values free = each - taken;
    if (free.empty()) return {};
    taken |= Values::fromBits(Lowest ? free.bits() & -free.bits() : std::bit_floor(free.bits()));
  }
  return taken;
}

template <bool Lowest>
Values extremeDigits(std::span<const Values> candidates) {
  const Values taken = takeInTurn<Lowest>(candidates);
  if (!taken.empty()) {
    // Nothing is better if every digit that was left is worse than all that were taken.
    Values left;
    for (const Values each : candidates) left |= each - taken;
    if (left.empty() || (Lowest ? left.min() > taken.max() : left.max() < taken.min())) return taken;
  }
  thread_local Memo<Values, 14> memo;
  return memo.get(candidates, 0, [&] { return matchGreedily(candidates, Lowest); });
}

}  // namespace

Values lowestDigits(std::span<const Values> candidates) { return extremeDigits<true>(candidates); }
Values highestDigits(std::span<const Values> candidates) { return extremeDigits<false>(candidates); }

bool canDiffer(std::span<const Values> candidates) {
  return candidates.empty() || !takeInTurn<true>(candidates).empty() || !lowestDigits(candidates).empty();
}

Values crowdedCells(std::span<const Values> candidates) {
  if (canDiffer(candidates)) return {};
  Values smallest = Values::atMost(static_cast<int>(candidates.size()) - 1);
  for (std::uint64_t bits = 1; bits < std::uint64_t{1} << candidates.size(); ++bits) {
    const Values cells = Values::fromBits(bits);
    Values digits;
    for (const int index : cells) digits |= candidates[index];
    if (digits.size() < cells.size() && cells.size() < smallest.size()) smallest = cells;
  }
  return smallest;
}

DigitSets::DigitSets(std::span<const Values> candidates) : candidates_(candidates.begin(), candidates.end()) {
  possible_.emplace_back(Values{});
  for (const Values each : candidates) {
    const DigitFamily& shorter = possible_.back();
    DigitFamily longer;
    for (const int digit : each) longer.addWith(shorter, digit);
    possible_.push_back(longer);
  }
}

Values DigitSets::sums(int length) const {
  Values sums;
  for (const Values set : ofLength(length)) sums.add(digitSum(set));
  return sums;
}

CandidateList DigitSets::digitsUsed(DigitFamily chosen) const {
  CandidateList used;
  for (std::size_t cell = candidates_.size(); cell-- > 0;) {
    const DigitFamily ending = chosen & possible_[cell + 1];
    for (const int last : candidates_[cell]) {
      const DigitFamily before = ending.without(last) & possible_[cell];
      if (!before.empty()) used[cell].add(last);
      chosen |= before;
    }
  }
  return used;
}

}  // namespace dueldoku::techniques
