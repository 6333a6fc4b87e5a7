// An outside run sum: seen from outside a line, the digits up to the first border have the sum given. The
// details are an `Outside`.
#pragma once

#include "dueldoku/clues/parts.hpp"

namespace dueldoku::clues::outside_sums {

extern const ClueKind kOutsideSum;
/// The first digit is also the number of those cells.
extern const ClueKind kXSum;

}  // namespace dueldoku::clues::outside_sums
