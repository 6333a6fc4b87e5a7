// Random choices that repeat on every machine. The standard fixes its engines, but not its distributions.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "dueldoku/engine/small_set.hpp"

namespace dueldoku {

class Dice {
 public:
  /// Each `stream` of a seed is independent of the others.
  Dice(std::uint64_t seed, int stream) {
    std::seed_seq sequence{seed & 0xFFFFFFFFU, seed >> 32U, static_cast<std::uint64_t>(stream)};
    engine_.seed(sequence);
  }

  int below(int count) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(count)); }

  /// The set must not be empty.
  template <class Word>
  int oneOf(SmallSet<Word, 0> set) {
    return *std::next(set.begin(), below(set.size()));
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int count = static_cast<int>(items.size()); count > 1; --count)
      std::swap(items[count - 1], items[below(count)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace dueldoku
