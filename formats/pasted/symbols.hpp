// A grid that is spelt with one character a cell, in whichever blanks and alphabet its author uses.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

inline constexpr std::string_view kBlankSymbols = ".0-_*?xX";

class SymbolError : public InputError {
 public:
  SymbolError(Cell where, const std::string& cause) : InputError(cause), cell(where) {}

  Cell cell;
};

/// The size of the grid that has this many cells, or 0.
int sizeWithCells(std::size_t count);

struct Spelling {
  Facts digits;
  /// What letters were taken to stand for, unless they are the usual ones.
  std::string note{};
};

/// Throws `SymbolError` for a symbol that is neither a digit nor a blank.
Spelling readSymbols(std::string_view symbols, int size);

/// Whether the symbols name regions, perhaps with a slip, rather than digits. Equal digits never share a row
/// or column, while the cells of a region do.
bool spellsRegions(std::string_view symbols, int size);
/// Classic without `regions`. Throws `InputError` if there is no such board.
Board boardSpelt(std::string_view regions, int size);

/// Whether the text is mostly digits and blanks, and so a puzzle gone wrong rather than prose.
bool isMostlyCells(std::string_view text);

}  // namespace dueldoku
