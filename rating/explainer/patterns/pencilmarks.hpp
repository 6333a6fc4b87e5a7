// The candidates of a grid, by cell and by house: what the patterns of classic Sudoku are found on. The
// techniques and the classic rating share these finders.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "dueldoku/engine/view.hpp"

namespace dueldoku::patterns {

using Cells = std::vector<Cell>;

struct Candidate {
  Cell cell = kNoCell;
  int digit = 0;

  bool operator==(const Candidate&) const = default;
};

using Candidates = std::vector<Candidate>;

/// A house's kind, and its place in `Pencilmarks::housesOf`.
inline constexpr int kRegion = 0;
inline constexpr int kRow = 1;
inline constexpr int kColumn = 2;
inline constexpr int kNoHouse = -1;

/// A point in the life of some pencilmarks. A finder that is told a moment at which it found nothing looks
/// only at what has changed since. The default is before they were made.
struct Moment {
  int strikes = -1;
};

/// Houses count the rows, then the columns, then the regions or fragments. A placed cell has no candidates.
class Pencilmarks {
 public:
  explicit Pencilmarks(const View& view);
  /// Of a puzzle with `onlyDigitsGiven`, far sooner than by way of a state. None if two givens clash.
  static std::optional<Pencilmarks> ofGivens(const Puzzle& puzzle);

  int size() const { return size_; }
  int cellCount() const { return size_ * size_; }
  int houseCount() const { return static_cast<int>(starts_.size()) - 1; }
  /// The houses of a kind are `count` from here on.
  int firstHouse(int kind) const { return kind == kRegion ? 2 * size_ : (kind - kRow) * size_; }
  int houseCount(int kind) const { return kind == kRegion ? houseCount() - 2 * size_ : size_; }
  int kindOf(int house) const { return house >= 2 * size_ ? kRegion : kRow + house / size_; }
  std::span<const Cell> cellsOf(int house) const {
    return std::span(members_).subspan(starts_[house], starts_[house + 1] - starts_[house]);
  }
  Cells cellsAt(int house, Values positions) const;
  /// Only a complete house must hold every digit.
  bool complete(int house) const { return starts_[house + 1] - starts_[house] == size_; }
  const std::array<int, 3>& housesOf(Cell cell) const { return cells_[cell].houses; }
  int positionIn(int kind, Cell cell) const { return cells_[cell].positions[kind]; }
  bool liesIn(Cell cell, int house) const { return housesOf(cell)[kindOf(house)] == house; }
  bool sees(Cell a, Cell b) const {
    const std::array<int, 3>& own = housesOf(a);
    const std::array<int, 3>& other = housesOf(b);
    return a != b &&
           (own[kRegion] == other[kRegion] || own[kRow] == other[kRow] || own[kColumn] == other[kColumn]);
  }

  Values candidates(Cell cell) const { return cells_[cell].candidates; }
  int digit(Cell cell) const { return cells_[cell].digit; }
  int emptyCells() const { return emptyCells_; }
  /// The positions within the house that have the candidate.
  Values places(int house, int digit) const { return places_[house * (size_ + 1) + digit]; }
  /// The positions within the house that have any.
  Values openPlaces(int house) const;
  /// The digit's candidates in the cells that see all of these, which must be at least one.
  Candidates seenByAll(std::span<const Cell> cells, int digit) const;

  Moment now() const { return {strikes_}; }
  bool cellChanged(Cell cell, Moment since) const { return cells_[cell].changed > since.strikes; }
  bool digitChanged(int digit, Moment since) const { return digitChanged_[digit] > since.strikes; }
  bool houseChanged(int house, Moment since) const;

  void strike(Candidate candidate) {
    CellMarks& marks = cells_[candidate.cell];
    marks.changed = digitChanged_[candidate.digit] = ++strikes_;
    marks.candidates.remove(candidate.digit);
    for (const int kind : {kRegion, kRow, kColumn}) {
      Values& places = places_[marks.houses[kind] * (size_ + 1) + candidate.digit];
      places = Values::fromBits(places.bits() & ~(std::uint64_t{1} << marks.positions[kind]));
    }
  }
  void place(Candidate candidate);

 private:
  struct CellMarks {
    Values candidates;
    std::array<int, 3> houses;
    std::array<std::uint8_t, 3> positions;
    std::uint8_t digit;
    int changed;
  };

  void addPlaces();

  int size_;
  int emptyCells_ = 0;
  int strikes_ = 0;
  std::array<int, kLargestSize + 1> digitChanged_{};
  std::vector<CellMarks> cells_;
  std::vector<Cell> members_;
  std::vector<int> starts_;
  std::vector<Values> places_;
};

/// Adds those of the cell's candidates that are among the digits.
inline void addCandidates(const Pencilmarks& marks, Cell cell, Values digits, Candidates& list) {
  for (const int digit : marks.candidates(cell) & digits) list.push_back({cell, digit});
}

}  // namespace dueldoku::patterns
