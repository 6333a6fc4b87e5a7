#include "dueldoku/formats/sudokupad/canvas.hpp"

#include <algorithm>

#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku::sudokupad {
namespace {

struct Square {
  int top;
  int left;
  int size;

  bool has(int row, int column) const {
    return std::min(row - top, column - left) >= 0 && std::max(row - top, column - left) < size;
  }
};

std::optional<Square> squareOfRegions(const Drawing& drawing) {
  const auto inRegion = [](const DrawnCell& cell) { return cell.region != kNoRegion; };
  const auto first = static_cast<int>(std::find_if(drawing.cells.begin(), drawing.cells.end(), inRegion) -
                                      drawing.cells.begin());
  const auto count = static_cast<int>(std::count_if(drawing.cells.begin(), drawing.cells.end(), inRegion));
  Square square{first / drawing.columns, first % drawing.columns, 0};
  while (square.size * square.size < count) ++square.size;
  if (!isGridSize(square.size) || square.size * square.size != count) return std::nullopt;
  for (int index = 0; index < drawing.rows * drawing.columns; ++index) {
    if (inRegion(drawing.cells[index]) != square.has(index / drawing.columns, index % drawing.columns))
      return std::nullopt;
  }
  return square;
}

}  // namespace

void cropToRegions(Drawing& drawing) {
  const std::optional<Square> square = squareOfRegions(drawing);
  if (!square) return;
  const bool solutionOfCanvas = drawing.solution.size() == drawing.cells.size();
  std::vector<DrawnCell> cells;
  std::string solution;
  for (int index = 0; index < drawing.rows * drawing.columns; ++index) {
    const int row = index / drawing.columns;
    const int column = index % drawing.columns;
    DrawnCell& cell = drawing.cells[index];
    if (square->has(row, column)) {
      cells.push_back(std::move(cell));
      if (solutionOfCanvas) solution += drawing.solution[index];
    } else if (!cell.given.empty()) {
      drawing.figures.push_back({.centre = {row + 0.5, column + 0.5}, .text = cell.given});
    }
  }
  drawing.cells = std::move(cells);
  if (solutionOfCanvas) drawing.solution = solution;
  drawing.rows = drawing.columns = square->size;
  const auto move = [&](Spot& spot) { spot = {spot.row - square->top, spot.column - square->left}; };
  for (Stroke& stroke : drawing.strokes) std::for_each(stroke.points.begin(), stroke.points.end(), move);
  for (Cage& cage : drawing.cages) std::for_each(cage.cells.begin(), cage.cells.end(), move);
  for (Figure& figure : drawing.figures) move(figure.centre);
}

}  // namespace dueldoku::sudokupad
