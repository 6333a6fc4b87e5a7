// Proposes layouts of the regions for a sparse draft, where clause learning loses its way among too many. It
// anneals the borders alone, towards layouts in which the clues are likely to hold. Digits would only pin the
// borders down, and the SAT solver soon finds them once the regions are known. It proves nothing.
#pragma once

#include <set>

#include "dueldoku/engine/exact/layout_odds.hpp"
#include "dueldoku/engine/exact/quick_dice.hpp"

namespace dueldoku::exact {

class LayoutSearch {
 public:
  /// `EdgeClues` must suffice for the puzzle. It starts from `regions`, which must keep the rules.
  LayoutSearch(const Puzzle& puzzle, const std::vector<int>& regions);

  /// Tries some thousands of changes, and stops at a new layout in which each clue by itself could hold.
  std::optional<std::vector<int>> search();
  /// These clues cannot hold together in the layout just found. It will keep away from their runs there.
  void avoid(const Facts& clues);

 private:
  /// What a layout should keep to: the clues on an edge, a score, or not to repeat the borders of a failure.
  struct Demand {
    struct Stretch {
      int line;
      Values places;
      Values borders;
    };

    std::optional<LineEdge> edge{};
    Cell scored = kNoCell;
    std::vector<Stretch> failure{};

    int weight = 0;
    /// None while it is broken.
    std::optional<Surprise> surprise{};
    /// The last change that looked at it.
    std::int64_t seen = -1;

    int cost(std::optional<Surprise> judged) const { return std::min(judged.value_or(weight), weight); }
  };

  void add(Demand demand, Values lines);
  std::optional<Surprise> judge(const Demand& demand) const;
  void drawBordersRound(Cell cell);
  /// The cell, and the smaller part of its region if it holds that together.
  CellSet leavingWith(Cell cell) const;
  int costOfSize(int region, int size) const;
  int costOfMoving(CellSet cells, int from, int to) const;
  /// Takes in new borders in these lines, unless they would cost more than `limit`.
  bool accept(Values lines, int limit);
  bool tryChange();
  bool repeatsDigit() const;
  bool fits() const;
  void suspect(const Demand& demand);
  void review();

  const Grid& grid_;
  LayoutOdds odds_;
  QuickDice dice_{0};
  std::vector<int> regionOf_;
  std::vector<CellSet> regions_;
  std::vector<int> sizes_;
  Borders borders_{};
  /// For each region: what a further cell costs it. That rises while it is too large.
  std::vector<int> prices_;
  /// For each cell, the others that are given its digit.
  std::vector<CellSet> twins_;
  int twinWeight_;
  std::vector<Demand> demands_;
  ByLine<std::vector<std::size_t>> demandsIn_;
  std::vector<std::pair<Demand*, std::optional<Surprise>>> changed_;
  /// The cells near a broken demand, where half of the changes are tried.
  std::vector<Cell> suspects_;
  std::set<std::vector<int>> proposed_;
  std::int64_t tried_ = 0;
  std::int64_t nextProposal_ = 0;
};

}  // namespace dueldoku::exact
