// Catches a variant of the duels that is worded just like ours, such as "the smaller sum wins".
#pragma once

#include "dueldoku/formats/sudokupad/prose.hpp"

namespace dueldoku::sudokupad {

/// Whether a sentence about duels says the opposite of our rules on who wins, on which run is counted, or on
/// what an arrow or a diamond shows.
bool changesDuels(const Sentence& sentence);

}  // namespace dueldoku::sudokupad
