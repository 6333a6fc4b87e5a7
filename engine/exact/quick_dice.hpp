// Random choices for a search that makes millions of them, where the standard engines would take most of the
// time. This is SplitMix64, and one roll serves several picks.
#pragma once

#include <cstdint>

#include "dueldoku/engine/small_set.hpp"

namespace dueldoku::exact {

class QuickDice {
 public:
  explicit QuickDice(std::uint64_t seed) : seed_(seed) {}

  void roll() {
    bits_ = seed_ += 0x9E3779B97F4A7C15U;
    bits_ = (bits_ ^ (bits_ >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits_ = (bits_ ^ (bits_ >> 27U)) * 0x94D049BB133111EBU;
    bits_ ^= bits_ >> 31U;
  }

  /// A number below `count`, from the bits of the last roll that are still unused.
  int pick(int count) {
    const Word128 scaled = Word128{bits_} * static_cast<unsigned>(count);
    bits_ = static_cast<std::uint64_t>(scaled);
    return static_cast<int>(scaled >> 64U);
  }

 private:
  std::uint64_t seed_;
  std::uint64_t bits_ = 0;
};

}  // namespace dueldoku::exact
