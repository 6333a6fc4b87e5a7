// The grid in characters, for a terminal.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/explain/words/position.hpp"

namespace dueldoku {

struct TextGridStyle {
  bool colour = false;
  /// Whether empty cells list their candidates.
  bool candidates = false;
  /// Cells to flag with "*".
  std::vector<Cell> flagged{};
  /// Cells that list their candidates in any case.
  std::vector<Cell> pencilled{};
  /// Whether to mark the wins and ties that the solve has found.
  bool foundDuels = false;
};

/// Each line ends with a line end. Borders are heavy, open edges dotted and joins blank; arrows and diamonds
/// stand on their edges, and scores are subscripts.
std::string drawTextGrid(const Puzzle& puzzle, const Position& position, const TextGridStyle& style);

}  // namespace dueldoku
