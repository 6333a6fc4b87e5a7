// A player's marks as other programs hold them: cell by cell, rather than as a list of facts.
#pragma once

#include <string_view>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

struct CellMarks {
  /// The digit that the player has entered, or 0.
  int digit = 0;
  /// The digits that the player's pencil marks leave. Without any, that is all of them.
  Values candidates;
};

/// For each cell, what the marks about digits come to. `form` names where they are to be written, as in "a
/// line". Throws `InputError` for a mark that contradicts a given or another mark in its cell, since a cell
/// cannot show both.
std::vector<CellMarks> digitMarksOf(const Puzzle& puzzle, std::string_view form);

/// Throws the `InputError` that says that the form has no place for this mark.
[[noreturn]] void refuseMark(const Fact& mark, const Grid& grid, std::string_view form);

}  // namespace dueldoku
