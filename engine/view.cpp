#include "dueldoku/engine/view.hpp"

namespace dueldoku {

House View::house(int index) const {
  const bool line = index < grid_->lineCount();
  House house(index, line, size());
  const Cell member = index - grid_->lineCount();
  if (line || board().regionsKnown()) {
    for (const Cell cell : line ? grid_->line(index) : notes_->regionOf(member)) house.add(cell);
  } else if (fragment(member).size() <= size()) {
    // A larger fragment is a contradiction, which the region techniques report.
    for (const Cell cell : fragment(member)) house.add(cell);
  }
  return house;
}

CellSet View::seeingAll(CellSet cells) const {
  CellSet seeing = grid_->allCells() - cells;
  for (const Cell cell : cells)
    seeing &=
        grid_->lineCells(grid_->rowLine(cell)) | grid_->lineCells(grid_->columnLine(cell)) | fragment(cell);
  return seeing;
}

}  // namespace dueldoku
