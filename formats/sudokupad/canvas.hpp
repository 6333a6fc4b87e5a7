// A canvas may have rows and columns round its grid, for clues or for room.
#pragma once

#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

/// Cuts the drawing down to the square that its regions fill, if they fill one. A digit outside becomes text.
void cropToRegions(Drawing& drawing);

}  // namespace dueldoku::sudokupad
