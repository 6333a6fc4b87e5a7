// The lines of a pasted grid, with their frame, labels and margins taken off.
#pragma once

#include <optional>
#include <vector>

#include "dueldoku/formats/pasted/grid_row.hpp"

namespace dueldoku {

struct GridBlock {
  /// As many as each has cells, unless there is a fault.
  std::vector<GridRow> rows{};
  /// How far ahead the line after it is.
  std::size_t end = 0;
  std::optional<PlacedError> fault{};

  int size() const { return static_cast<int>(rows.size()); }
  bool isWhole() const { return !rows.empty() && !fault; }
};

/// The grid that starts that far ahead, without taking its lines. It has no rows if none starts there.
GridBlock peekGridBlock(LineSource& lines, std::size_t ahead);

/// Whether the line only numbers the columns.
bool isColumnNumbers(const SourceLine& line);

}  // namespace dueldoku
