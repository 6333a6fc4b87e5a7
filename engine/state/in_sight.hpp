// What a reader sees of a cell without any notes.
#pragma once

#include "dueldoku/engine/view.hpp"

namespace dueldoku {

/// The digits that are placed in the cell's row and column.
inline Values placedInLinesOf(const View& view, Cell cell) {
  const Grid& grid = view.grid();
  Values placed;
  for (const int line : {grid.rowLine(cell), grid.columnLine(cell)}) {
    for (const Cell peer : grid.line(line)) placed.add(view.digit(peer));
  }
  return placed.without(0);
}

}  // namespace dueldoku
