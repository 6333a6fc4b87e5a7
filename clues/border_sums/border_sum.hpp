// Border sums: seen from outside a line, the two digits at a border have the sum given. The details are an
// `Outside`.
#pragma once

#include "dueldoku/clues/parts.hpp"

namespace dueldoku::clues::border_sums {

/// Of the line's first border, which it must have.
extern const ClueKind kBorderSum;
/// Of all its borders, in order.
extern const ClueKind kBorderSums;

}  // namespace dueldoku::clues::border_sums
