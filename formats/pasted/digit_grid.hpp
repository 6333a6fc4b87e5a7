// A classic or jigsaw puzzle as rows: from a forum, a file of another program, or a spreadsheet.
#pragma once

#include <optional>

#include "dueldoku/formats/pasted/digit_line.hpp"
#include "dueldoku/formats/pasted/grid_block.hpp"

namespace dueldoku {

/// Takes the lines of the block, which starts at the next one, and of any block after it that has its regions
/// or the player's digits. Pencil marks become marks. Throws `PlacedError`, with the lines taken.
PastedPuzzle takeDigitGrid(LineSource& lines, const GridBlock& block);

/// A whole block by itself. Throws `PlacedError`.
PastedPuzzle readDigitGrid(const GridBlock& block);

/// A whole grid on one line, with something between its cells or rows, or with spaces for blanks.
std::optional<GridBlock> gridOnOneLine(const SourceLine& line);

/// Whether most rows have a symbol beyond 4, and so are not 4x4 puzzles, one a line.
bool needsLargeDigits(const GridBlock& block);

}  // namespace dueldoku
