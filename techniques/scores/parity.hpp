// The parity of the points at an edge.
#pragma once

#include <optional>

#include "dueldoku/engine/phrase.hpp"

namespace dueldoku::techniques {

inline constexpr Points kOddPoints = Points::everything() - kEvenPoints;

/// 0 if all the points are even, 1 if all are odd, and none if there are both.
inline std::optional<int> parityOf(Points points) {
  if (points.within(kEvenPoints)) return 0;
  return points.within(kOddPoints) ? std::optional(1) : std::nullopt;
}

inline Points withParityOf(int value) { return value % 2 == 0 ? kEvenPoints : kOddPoints; }
inline Phrase sayParity(int value) { return say::message(value % 2 == 0 ? "even" : "odd"); }

}  // namespace dueldoku::techniques
