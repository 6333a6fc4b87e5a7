// The marks of a drawing, read as the clues that they stand for.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/formats/sudokupad/meanings.hpp"
#include "dueldoku/formats/sudokupad/strays.hpp"

namespace dueldoku::sudokupad {

struct MarkedClues {
  Facts clues;
  /// How each shape was read, as in "read the circles (12) as around: the digit counts ...".
  std::vector<std::string> readings;
  /// The marks that have no meaning, by their plain shapes.
  std::map<Shape, std::vector<Mark>> unexplained;
};

/// Takes the marks that have a meaning out of the drawing, and leaves all others in it. `strays` is told why
/// a mark cannot have the meaning of its shape.
MarkedClues takeMarkedClues(Drawing& drawing, const Meanings& meanings, const Grid& grid, bool hasDuels,
                            Strays& strays);

}  // namespace dueldoku::sudokupad
