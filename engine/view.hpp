// What a technique may see of the state. It hides how the state is stored.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "dueldoku/engine/notes.hpp"

namespace dueldoku {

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
  explicit View(const detail::Notes& notes) : notes_(&notes), grid_(&notes.grid()) {}

  const Board& board() const { return notes_->board(); }
  const Grid& grid() const { return *grid_; }
  int size() const { return grid_->size(); }
  /// Whether the fact is already noted.
  bool knows(const Fact& fact) const { return notes_->knows(fact); }
  /// The first two notes that contradict each other, if any do.
  const std::optional<Clash>& clash() const { return notes_->clash(); }

  Values candidates(Cell cell) const { return notes_->candidates(cell); }
  /// 0 until it is placed, even where one candidate is left.
  int digit(Cell cell) const { return notes_->digit(cell); }
  /// Houses count the lines first; then `lineCount() + cell` is that cell's region or fragment.
  House house(int index) const;
  House regionHouse(Cell cell) const { return house(grid_->lineCount() + cell); }

  bool joined(Cell a, Cell b) const { return notes_->joined(a, b); }
  bool separate(Cell a, Cell b) const { return notes_->separate(a, b); }
  /// The first cell of the cell's fragment.
  Cell anchor(Cell cell) const { return notes_->anchor(cell); }

  // These need a grid that fits a CellSet.
  CellSet fragment(Cell cell) const { return notes_->fragment(cell); }
  int fragmentSize(Cell cell) const { return notes_->fragmentSize(cell); }
  /// The cells that touch the fragment. Needs unknown regions.
  CellSet touching(Cell cell) const { return notes_->touching(cell); }
  /// The cells that share a line or a fragment with each of these.
  CellSet seeingAll(CellSet cells) const;
  /// The cells known to lie in another region. Needs unknown regions.
  CellSet separateFrom(Cell cell) const { return notes_->separateFrom(cell); }
  /// The digits placed in the cell's fragment.
  Values fragmentDigits(Cell cell) const { return notes_->fragmentDigits(cell); }
  /// The cells that are not placed, joined to another or separate from one.
  CellSet untouched() const { return notes_->untouched(); }
  /// The cells that have the digit as a candidate, or placed.
  CellSet placesOf(int digit) const { return notes_->placesOf(digit); }
  /// The cells of every fragment in which the digit is placed.
  CellSet fragmentsHolding(int digit) const { return notes_->fragmentsHolding(digit); }
  /// One fact for each set of cells whose total has been narrowed.
  std::span<const Fact> sums() const { return notes_->sums(); }
  /// The totals noted as possible, whatever the candidates say.
  Values totals(CellSet cells) const { return notes_->totals(cells); }
  /// One fact, written with `=`, for each length and each total of a run that has been narrowed.
  std::span<const Fact> runs() const { return notes_->runs(); }
  /// The lengths that the notes allow the run from this cell. It ends before a cell that is separate from its
  /// first, and not just before one that is joined to it, so this rests on the fragments up to the rim too.
  Values lengths(Cell cell, Direction direction) const { return notes_->lengths(cell, direction); }
  /// The lengths noted as possible, whatever the joins and borders say. Everything if there is no note.
  Values notedLengths(Cell cell, Direction direction) const { return notes_->notedLengths(cell, direction); }
  /// The totals noted as possible, whatever the candidates say. Everything if there is no note.
  Values notedTotals(Cell cell, Direction direction) const { return notes_->notedTotals(cell, direction); }
  /// The sight lines, neighbour counts, cages and clues of any other `ClueKind`.
  std::span<const Fact> clues() const { return notes_->clues(); }

  // These need duels.
  /// The points noted as possible for the near cell, whatever the runs say.
  Points points(Edge edge) const { return notes_->points(edge); }
  /// Whether the edge is known to be no tie.
  bool knowsNoTie(Edge edge) const { return notes_->knowsNoTie(edge); }
  std::optional<int> score(Cell cell) const { return notes_->score(cell); }

 private:
  const detail::Notes* notes_;
  const Grid* grid_;
};

}  // namespace dueldoku
