// The puzzle that a drawing shows.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

struct Recognised {
  Puzzle puzzle;
  /// What it was taken for, and what was left out.
  std::vector<std::string> notes;
  /// Whether a rule, a visible shape or the answer check was left out.
  bool partlyRead = false;
};

/// Throws `InputError` if no puzzle has such a grid, or, unless the options allow it, naming the rules and
/// shapes that are not understood. That is an `UnclearLink` if a choice of meanings may help.
Recognised recognise(Drawing drawing, const ReadOptions& options);

}  // namespace dueldoku::sudokupad
