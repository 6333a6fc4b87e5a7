// The circles, squares, small arrows and cages of a drawing, read as the clues that they stand for.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "dueldoku/formats/sudokupad/drawing.hpp"
#include "dueldoku/formats/sudokupad/meanings.hpp"

namespace dueldoku::sudokupad {

struct CellClues {
  Facts clues;
  /// How each shape was read, as in "12 circles as around".
  std::vector<std::string> readings;
  /// The shapes that are drawn but have no meaning.
  std::set<Shape> unexplained;
};

/// Takes the shapes that have a meaning out of the drawing, and leaves all others in it.
CellClues takeCellClues(Drawing& drawing, const Meanings& meanings, const Grid& grid, bool hasDuels);

}  // namespace dueldoku::sudokupad
