// The geometry of an N x N grid: cells, lines and edges.
#pragma once

#include <array>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

#include <algorithm>
#include "dueldoku/engine/small_set.hpp"

namespace dueldoku {

/// Cells count from 0 in reading order.
using Cell = int;
inline constexpr Cell kNoCell = -1;

inline constexpr int kLargestSize = 25;
/// The largest grid whose regions may be unknown or irregular.
inline constexpr int kLargestChaosSize = 9;

enum class Direction { Left, Right, Up, Down };
inline constexpr std::array kDirections{Direction::Left, Direction::Right, Direction::Up, Direction::Down};

constexpr bool inRow(Direction direction) {
  return direction == Direction::Left || direction == Direction::Right;
}

/// Two cells that touch. Where it matters, the edge is seen from `near`.
struct Edge {
  Cell near = kNoCell;
  Cell far = kNoCell;

  Edge reversed() const { return {far, near}; }
  bool inRow() const { return std::abs(near - far) == 1; }
  bool operator==(const Edge&) const = default;
};

class Grid {
 public:
  /// The shared grid of a size from 1 to `kLargestSize`.
  static const Grid& ofSize(int size);
  explicit Grid(int size);

  int size() const { return size_; }
  int cellCount() const { return size_ * size_; }
  Values digits() const { return Values::between(1, size_); }
  /// What every row, column and region adds up to.
  int houseTotal() const { return size_ * (size_ + 1) / 2; }

  Cell cellAt(int row, int column) const { return row * size_ + column; }
  int row(Cell cell) const { return rowOf_[cell]; }
  int column(Cell cell) const { return cell - row(cell) * size_; }
  int distance(Cell a, Cell b) const { return std::abs(row(a) - row(b)) + std::abs(column(a) - column(b)); }
  bool shareLine(Cell a, Cell b) const { return row(a) == row(b) || column(a) == column(b); }
  /// As in "r1c2".
  std::string name(Cell cell) const;

  /// `kNoCell` beyond the rim.
  Cell neighbour(Cell cell, Direction direction) const {
    return neighbours_[cell][static_cast<int>(direction)];
  }
  Direction direction(Edge edge) const;
  /// How many cells lie in line with the edge on its near side.
  int room(Edge edge) const {
    const int position = edge.inRow() ? column(edge.near) : row(edge.near);
    return edge.near < edge.far ? position + 1 : size_ - position;
  }
  /// How many cells lie from this one, itself included, to the rim.
  int room(Cell cell, Direction direction) const {
    const int position = inRow(direction) ? column(cell) : row(cell);
    return stride(direction) < 0 ? position + 1 : size_ - position;
  }
  /// What one step that way adds to a cell's number.
  int stride(Direction direction) const {
    const int step = inRow(direction) ? 1 : size_;
    return direction == Direction::Left || direction == Direction::Up ? -step : step;
  }
  /// All that the near cell could get at the edge in an empty grid.
  Points pointsAt(Edge edge) const { return Points::between(-room(edge), room(edge.reversed())); }

  /// Lines are the rows, then the columns.
  int lineCount() const { return 2 * size_; }
  std::span<const Cell> line(int index) const { return lines_[index]; }
  int rowLine(Cell cell) const { return row(cell); }
  int columnLine(Cell cell) const { return size_ + column(cell); }
  int lineOf(Edge edge) const {
    return row(edge.near) == row(edge.far) ? rowLine(edge.near) : columnLine(edge.near);
  }

  /// Each edge once, seen from its earlier cell.
  const std::vector<Edge>& edges() const { return edges_; }
  /// The edge's place in `edges()`, from whichever side it is seen.
  int indexOf(Edge edge) const {
    const Cell first = edge.near < edge.far ? edge.near : edge.far;
    return edgeAfter_[first][edge.inRow() ? 0 : 1];
  }

  // These need a grid that fits a CellSet.
  CellSet allCells() const { return allCells_; }
  CellSet lineCells(int index) const { return lineCells_[index]; }
  bool inOneLine(CellSet cells) const {
    return cells.empty() || cells.within(lineCells(lineOf({cells.min(), cells.max()})));
  }
  /// The cells from `a` to `b`, which share a line.
  CellSet stretch(Cell a, Cell b) const {
    const auto [low, high] = std::minmax(a, b);
    const CellSet between = before_[high + 1] - before_[low];
    return high - low < size_ ? between : between & lineCells(columnLine(a));
  }
  /// The cells that have one of `cells` to their left or right.
  CellSet beside(CellSet cells) const {
    return (cells & hasRight_).shifted(1) | (cells.shifted(-1) & hasRight_);
  }
  CellSet aboveOrBelow(CellSet cells) const {
    // The mask spares the shifts their test for a count of 64 or more.
    const unsigned row = static_cast<unsigned>(size_) & 31U;
    return CellSet::fromBits((cells.bits() << row) | (cells.bits() >> row)) & allCells_;
  }
  /// The cells outside `cells` that touch one of them.
  CellSet around(CellSet cells) const { return (beside(cells) | aboveOrBelow(cells)) - cells; }
  /// The cells of `area` that can be walked to from `start` without leaving it.
  CellSet piece(Cell start, CellSet area) const;

 private:
  int size_;
  std::vector<int> rowOf_;
  std::vector<std::array<Cell, 4>> neighbours_;
  std::vector<std::array<int, 2>> edgeAfter_;
  std::vector<std::vector<Cell>> lines_;
  std::vector<CellSet> lineCells_;
  /// For each cell, those before it.
  std::vector<CellSet> before_;
  std::vector<Edge> edges_;
  CellSet hasRight_;
  CellSet allCells_;
};

}  // namespace dueldoku
