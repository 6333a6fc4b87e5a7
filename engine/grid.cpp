#include "dueldoku/engine/grid.hpp"

namespace dueldoku {

const Grid& Grid::ofSize(int size) {
  static const std::vector<Grid> grids = [] {
    std::vector<Grid> all;
    for (int each = 1; each <= kLargestSize; ++each) all.emplace_back(each);
    return all;
  }();
  return grids.at(size - 1);
}

Grid::Grid(int size)
    : size_(size), lines_(lineCount()), lineCells_(lineCount()), allCells_(CellSet::atMost(cellCount() - 1)) {
  for (Cell cell = 0; cell <= cellCount(); ++cell) before_.push_back(CellSet::atMost(cell - 1));
  for (Cell cell = 0; cell < cellCount(); ++cell) {
    rowOf_.push_back(cell / size);
    const Cell right = column(cell) + 1 < size ? cell + 1 : kNoCell;
    const Cell below = row(cell) + 1 < size ? cell + size : kNoCell;
    neighbours_.push_back(
        {column(cell) > 0 ? cell - 1 : kNoCell, right, row(cell) > 0 ? cell - size : kNoCell, below});
    const auto addEdge = [&](Cell far) {
      if (far == kNoCell) return -1;
      edges_.push_back({cell, far});
      return static_cast<int>(edges_.size()) - 1;
    };
    edgeAfter_.push_back({addEdge(right), addEdge(below)});
    if (right != kNoCell) hasRight_.add(cell);
    for (const int index : {rowLine(cell), columnLine(cell)}) {
      lines_[index].push_back(cell);
      lineCells_[index].add(cell);
    }
  }
}

std::string Grid::name(Cell cell) const {
  std::string text = "r";
  return text.append(std::to_string(row(cell) + 1)).append("c").append(std::to_string(column(cell) + 1));
}

Direction Grid::direction(Edge edge) const {
  if (row(edge.near) == row(edge.far)) return edge.far < edge.near ? Direction::Left : Direction::Right;
  return edge.far < edge.near ? Direction::Up : Direction::Down;
}

CellSet Grid::piece(Cell start, CellSet area) const {
  CellSet found{start};
  for (CellSet next = around(found) & area; !next.empty(); next = around(found) & area) found |= next;
  return found;
}

}  // namespace dueldoku
