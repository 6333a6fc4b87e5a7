// Remembers answers by a list of candidates. The same few runs and fragments come up thousands of times in a
// solve, and in every supposition. An answer depends on its key alone, so remembering changes no result.
#pragma once

#include <span>
#include <vector>

#include "dueldoku/engine/grid.hpp"

namespace dueldoku::techniques {

template <class Answer, unsigned kSlotBits>
class Memo {
 public:
  /// `detail` is the rest of the question, in at most 24 bits. The answer lasts until the next call.
  template <class Compute>
  const Answer& get(std::span<const Values> candidates, std::uint64_t detail, const Compute& compute) {
    constexpr unsigned kDigitBits = kLargestChaosSize;
    constexpr std::uint64_t kMix = 0x9E3779B97F4A7C15U;
    Word128 key = detail * 2 + 1;
    for (const Values each : candidates) key = (key << kDigitBits) | (each.bits() >> 1U);
    key = (key << 4U) | candidates.size();
    const std::uint64_t hash =
        ((static_cast<std::uint64_t>(key >> 64U) * kMix) ^ static_cast<std::uint64_t>(key)) * kMix;
    Slot& slot = slots_[hash >> (64U - kSlotBits)];
    if (slot.key != key) slot = {key, compute()};
    return slot.answer;
  }

 private:
  struct Slot {
    Word128 key = 0;
    Answer answer{};
  };

  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << kSlotBits);
};

}  // namespace dueldoku::techniques
