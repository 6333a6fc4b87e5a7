// The clues of a puzzle, drawn as the published puzzles have them.
#pragma once

#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/explain/pictures/canvas.hpp"

namespace dueldoku {

/// All but the digits and borders, which the position has.
void drawClues(const Facts& clues, Canvas& canvas);
/// Whether a clue has a label in the cell's top left corner.
bool hasLabel(const Facts& clues, Cell cell);

/// What the figures beyond the rim take up: left of the grid or above it, and right of it or below.
struct OutsideRoom {
  int before = 0;
  int after = 0;
};

OutsideRoom outsideRoomFor(const Facts& clues);

}  // namespace dueldoku
