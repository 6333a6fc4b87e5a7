// Sets of small integers as bit masks: digits, run lengths, totals, points and cells.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <vector>

namespace dueldoku {

__extension__ using Word128 = unsigned __int128;

/// A set of integers from `Lowest` up to what `Word` has bits for. Other values are never members.
template <class Word, int Lowest>
class SmallSet {
 public:
  static constexpr int kLowest = Lowest;
  static constexpr int kHighest = Lowest + static_cast<int>(sizeof(Word)) * 8 - 1;

  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = int;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = int;

    constexpr Iterator() = default;
    constexpr explicit Iterator(Word rest) : rest_(rest) {}
    constexpr int operator*() const { return fromBits(rest_).min(); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    Word rest_ = 0;
  };

  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<int> values) {
    for (const int value : values) add(value);
  }
  static constexpr SmallSet fromBits(Word bits) {
    SmallSet set;
    set.bits_ = bits;
    return set;
  }
  template <class Range>
  static constexpr SmallSet of(const Range& values) {
    SmallSet set;
    for (const int value : values) set.add(value);
    return set;
  }
  static constexpr SmallSet everything() { return fromBits(~Word{0}); }
  static constexpr SmallSet atLeast(int low) {
    if (low > kHighest) return {};
    return low <= Lowest ? everything() : fromBits(~Word{0} << (low - Lowest));
  }
  static constexpr SmallSet atMost(int high) { return everything() - atLeast(high + 1); }
  static constexpr SmallSet between(int low, int high) { return atLeast(low) & atMost(high); }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool has(int value) const { return (bits_ & bitOf(value)) != 0; }
  constexpr bool meets(SmallSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool within(SmallSet other) const { return (bits_ & ~other.bits_) == 0; }
  constexpr int size() const { return countBits(low()) + (kWide ? countBits(high()) : 0); }
  /// `min` and `max` need a set that is not empty.
  constexpr int min() const {
    return Lowest + (low() != 0 || !kWide ? std::countr_zero(low()) : 64 + std::countr_zero(high()));
  }
  constexpr int max() const {
    return Lowest + (high() != 0 ? 127 - std::countl_zero(high()) : 63 - std::countl_zero(low()));
  }
  constexpr int sum() const {
    int total = 0;
    for (const int value : *this) total += value;
    return total;
  }
  /// Every member plus `amount`, which must be smaller than the width of the set.
  constexpr SmallSet shifted(int amount) const {
    return fromBits(amount >= 0 ? bits_ << amount : bits_ >> -amount);
  }
  constexpr SmallSet negated() const {
    SmallSet set;
    for (const int value : *this) set.add(-value);
    return set;
  }
  constexpr SmallSet with(int value) const { return fromBits(bits_ | bitOf(value)); }
  constexpr SmallSet without(int value) const { return fromBits(bits_ & ~bitOf(value)); }
  constexpr void add(int value) { bits_ |= bitOf(value); }
  constexpr void remove(int value) { bits_ &= ~bitOf(value); }
  std::vector<int> list() const { return std::vector<int>(begin(), end()); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(); }

  friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return fromBits(a.bits_ | b.bits_); }
  friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return fromBits(a.bits_ & b.bits_); }
  friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return fromBits(a.bits_ & ~b.bits_); }
  constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
  constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
  constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
  constexpr bool operator==(const SmallSet&) const = default;

 private:
  static constexpr bool kWide = sizeof(Word) > sizeof(std::uint64_t);

  /// Without the instruction, which not every x86-64 has, `std::popcount` is a slow library call.
  static constexpr int countBits(std::uint64_t bits) {
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
  }
  static constexpr Word bitOf(int value) {
    return value < Lowest || value > kHighest ? Word{0} : Word{1} << (value - Lowest);
  }
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(Word128{bits_} >> 64U); }

  Word bits_ = 0;
};

/// Digits, run lengths or totals.
using Values = SmallSet<std::uint64_t, 0>;
/// What a cell may get at an edge, or as its score.
using Points = SmallSet<std::uint64_t, -31>;
/// Cells of a grid up to 11x11, which covers every grid whose regions are unknown.
using CellSet = SmallSet<Word128, 0>;

inline constexpr Values kEvenValues = Values::fromBits(0x5555555555555555U);
inline constexpr Points kEvenPoints = Points::fromBits(0xAAAAAAAAAAAAAAAAU);

/// Every sum of one member of `a` and one of `b`.
template <class Word, int Lowest>
constexpr SmallSet<Word, Lowest> sumsOf(SmallSet<Word, Lowest> a, SmallSet<Word, Lowest> b) {
  SmallSet<Word, Lowest> sums;
  for (const int value : b) sums |= a.shifted(value);
  return sums;
}

}  // namespace dueldoku
