// Any collection of sets of the digits 1 to 9, with one bit for each set, so that a digit is added to all of
// them, or taken from all of them, in a few word operations.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "dueldoku/engine/grid.hpp"

namespace dueldoku::techniques {

class DigitFamily {
 public:
  /// Goes through sets of one size as a person lists them: 1+4 before 2+3.
  class Iterator {
   public:
    Iterator(const DigitFamily& family, std::size_t word) : family_(&family), word_(word) { skipEmpty(); }

    Values operator*() const { return setAt((word_ - 1) * kWordBits + std::countr_zero(rest_)); }
    Iterator& operator++() {
      rest_ &= rest_ - 1;
      skipEmpty();
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    void skipEmpty() {
      while (rest_ == 0 && word_ < kWords) rest_ = family_->words_[word_++];
    }

    const DigitFamily* family_;
    std::size_t word_;
    std::uint64_t rest_ = 0;
  };

  DigitFamily() = default;
  explicit DigitFamily(Values set) { add(set); }

  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, kWords}; }
  bool empty() const { return *this == DigitFamily(); }
  void add(Values set) { words_[indexOf(set) / kWordBits] |= std::uint64_t{1} << (indexOf(set) % kWordBits); }

  /// Adds each set of `from` that lacks the digit, with the digit.
  void addWith(const DigitFamily& from, int digit) {
    const unsigned bit = bitOf(digit);
    if (bit < kLacking.size()) {
      for (std::size_t word = 0; word < kWords; ++word)
        words_[word] |= (from.words_[word] & kLacking[bit]) >> (1U << bit);
      return;
    }
    const std::size_t stride = (std::size_t{1} << bit) / kWordBits;
    for (std::size_t word = stride; word < kWords; word = (word + 1) | stride)
      words_[word - stride] |= from.words_[word];
  }
  /// Each set that has the digit, without it.
  DigitFamily without(int digit) const {
    DigitFamily smaller;
    const unsigned bit = bitOf(digit);
    if (bit < kLacking.size()) {
      for (std::size_t word = 0; word < kWords; ++word)
        smaller.words_[word] = (words_[word] << (1U << bit)) & kLacking[bit];
      return smaller;
    }
    const std::size_t stride = (std::size_t{1} << bit) / kWordBits;
    for (std::size_t word = stride; word < kWords; word = (word + 1) | stride)
      smaller.words_[word] = words_[word - stride];
    return smaller;
  }

  DigitFamily& operator|=(const DigitFamily& other) {
    for (std::size_t word = 0; word < kWords; ++word) words_[word] |= other.words_[word];
    return *this;
  }
  friend DigitFamily operator&(DigitFamily a, const DigitFamily& b) {
    for (std::size_t word = 0; word < kWords; ++word) a.words_[word] &= b.words_[word];
    return a;
  }
  bool operator==(const DigitFamily&) const = default;

 private:
  static constexpr std::size_t kSets = std::size_t{1} << kLargestChaosSize;
  static constexpr std::size_t kWordBits = 64;
  static constexpr std::size_t kWords = kSets / kWordBits;
  /// For each bit of an index within a word, the indices that have it.
  static constexpr std::array<std::uint64_t, 6> kLacking{0xAAAAAAAAAAAAAAAAU, 0xCCCCCCCCCCCCCCCCU,
                                                         0xF0F0F0F0F0F0F0F0U, 0xFF00FF00FF00FF00U,
                                                         0xFFFF0000FFFF0000U, 0xFFFFFFFF00000000U};
  /// A set's index has a bit for each digit that it lacks, the highest for 1. This maps each to the other.
  static constexpr std::array<std::uint16_t, kSets> kMirror = [] {
    std::array<std::uint16_t, kSets> mirror{};
    for (std::size_t bits = 0; bits < kSets; ++bits) {
      for (std::size_t bit = 1; bit < kSets; bit *= 2)
        mirror.at(bits) = static_cast<std::uint16_t>(mirror.at(bits) * 2 + ((bits & bit) == 0 ? 1 : 0));
    }
    return mirror;
  }();

  static unsigned bitOf(int digit) { return kLargestChaosSize - digit; }
  static std::size_t indexOf(Values set) { return kMirror[static_cast<unsigned>(set.bits()) >> 1U]; }
  static Values setAt(std::size_t index) { return Values::fromBits(std::uint64_t{kMirror[index]} << 1U); }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace dueldoku::techniques
