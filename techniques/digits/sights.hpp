#pragma once

#include "dueldoku/engine/technique.hpp"

namespace dueldoku::techniques {

/// How the cells that the step narrows see all the places. Those that do it alike share a sentence.
Phrase tellSights(const View& view, CellSet places, Explanation& why);

}  // namespace dueldoku::techniques
