// A sum arrow: the digits on its shaft add up to the digit in its circle. They may repeat, and it says
// nothing about regions. Its details are its `Path`, from the circle to the tip.
#pragma once

#include "dueldoku/clues/parts.hpp"

namespace dueldoku::clues::sum_arrows {

extern const ClueKind kSumArrow;

}  // namespace dueldoku::clues::sum_arrows
