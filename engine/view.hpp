// What a technique may see of the state. It hides how the state is stored.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "dueldoku/engine/clash.hpp"
#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

class State;

/// Cells whose digits all differ: a row, a column, a region or an unfinished fragment.
class House {
 public:
  House() = default;
  House(int index, bool line, int size) : index_(index), line_(line), gridSize_(size) {}
  void add(Cell cell) { cells_[count_++] = cell; }

  /// What `View::house` takes.
  int index() const { return index_; }
  bool isLine() const { return line_; }
  /// Whether it has all N cells, and so holds every digit.
  bool complete() const { return count_ == gridSize_; }
  std::span<const Cell> cells() const { return {cells_.data(), static_cast<std::size_t>(count_)}; }

 private:
  int index_ = 0;
  bool line_ = false;
  int gridSize_ = 0;
  int count_ = 0;
  std::array<Cell, kLargestSize> cells_{};
};

class View {
 public:
  explicit View(const State& state);

  const Board& board() const;
  const Grid& grid() const { return *grid_; }
  int size() const { return grid_->size(); }
  /// Whether the fact is already noted.
  bool knows(const Fact& fact) const;
  /// The first two notes that contradict each other, if any do.
  const std::optional<Clash>& clash() const;

  Values candidates(Cell cell) const;
  /// 0 until it is placed, even where one candidate is left.
  int digit(Cell cell) const;
  /// Houses count the lines first; then `lineCount() + cell` is that cell's region or fragment.
  House house(int index) const;
  House regionHouse(Cell cell) const { return house(grid_->lineCount() + cell); }

  bool joined(Cell a, Cell b) const;
  bool separate(Cell a, Cell b) const;
  /// The first cell of the cell's fragment.
  Cell anchor(Cell cell) const;

  // These need a grid that fits a CellSet.
  CellSet fragment(Cell cell) const;
  /// The cells known to lie in another region. Needs unknown regions.
  CellSet separateFrom(Cell cell) const;
  /// The digits placed in the cell's fragment.
  Values fragmentDigits(Cell cell) const;
  /// The cells that are not placed, joined to another or separate from one.
  CellSet untouched() const;
  /// The cells that have the digit as a candidate, or placed.
  CellSet placesOf(int digit) const;
  /// The cells of every fragment in which the digit is placed.
  CellSet fragmentsHolding(int digit) const;
  /// One fact for each set of cells whose total has been narrowed.
  std::span<const Fact> sums() const;
  /// The totals noted as possible, whatever the candidates say.
  Values totals(CellSet cells) const;

  // These need duels.
  /// The points noted as possible for the near cell, whatever the runs say.
  Points points(Edge edge) const;
  std::optional<int> score(Cell cell) const;

 private:
  const State* state_;
  const Grid* grid_;
};

}  // namespace dueldoku
