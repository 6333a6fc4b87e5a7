// The candidates as a graph for chains. A *unit* is a cell, or a digit in a house: at most one of its
// candidates is true, and exactly one unless the house is unfinished. Two in one unit are weakly linked, and
// strongly if it has no others.
#pragma once

#include <cstdint>

#include "dueldoku/engine/step.hpp"
#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"

namespace dueldoku::patterns {

/// What a chain of so many nodes adds to its difficulty, on Sudoku Explainer's scale.
Difficulty surchargeForNodes(int nodes);

/// A unit's place in `Links::unitsOf`: the cell, then the three kinds of house.
inline constexpr int kCellUnit = 0;

/// Candidates are numbered from 0, by cell and then by digit.
class Links {
 public:
  explicit Links(const Pencilmarks& marks);

  const Pencilmarks& marks() const { return marks_; }
  int count() const { return static_cast<int>(candidates_.size()); }
  Candidate at(int index) const { return candidates_[index]; }
  int indexOf(Candidate candidate) const;

  int unitCount() const { return static_cast<int>(unitStarts_.size()) - 1; }
  const std::array<int, 4>& unitsOf(int index) const { return units_[index]; }
  std::span<const int> membersOf(int unit) const {
    return slice(members_, unitStarts_[unit], unitStarts_[unit + 1]);
  }
  /// For each unit, `kOneMember` times its size plus the sum of its members. Once all but one are taken
  /// away again, that names the last.
  const std::vector<int>& unitTallies() const { return tallies_; }
  static constexpr int kOneMember = 1 << 20;
  /// `kNoHouse` for a cell.
  int houseOf(int unit) const { return houses_[unit]; }

  /// Each weakly linked candidate once: in its cell if asked, then in its region, row and column.
  std::span<const int> weak(int index, bool inCell) const {
    return slice(weak_, inCell ? weakStarts_[index] : inHouses_[index], weakStarts_[index + 1]);
  }
  /// For each of its units, the strongly linked candidate, or -1.
  const std::array<int, 4>& strong(int index) const { return strong_[index]; }

 private:
  static std::span<const int> slice(const std::vector<int>& all, int from, int to) {
    return std::span(all).subspan(from, to - from);
  }
  void addWeakLinks();
  void addUnit(int slot, int house);

  const Pencilmarks& marks_;
  Candidates candidates_;
  std::vector<int> firstOfCell_;
  std::vector<std::array<int, 4>> units_;
  std::vector<std::array<int, 4>> strong_;
  std::vector<int> members_;
  std::vector<int> unitStarts_{0};
  std::vector<int> houses_;
  std::vector<int> tallies_;
  std::vector<int> weak_;
  std::vector<int> weakStarts_;
  std::vector<int> inHouses_;
};

}  // namespace dueldoku::patterns
