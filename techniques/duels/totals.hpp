// The totals that cells of one house can make, and what follows from narrowing them.
#pragma once

#include "dueldoku/techniques/digits/narrowing.hpp"

namespace dueldoku::techniques {

/// A total of more empty cells than this is no note that a person would keep.
inline constexpr int kMostInTotal = 3;

/// Going by the candidates and any noted total. No cells make 0.
inline Values totalsOf(const View& view, CellSet cells) {
  if (cells.empty()) return {0};
  return DigitSets(CandidatesOf(view, cells).all()).sums(cells.size()) & view.totals(cells);
}

inline int placedSum(const View& view, CellSet cells) {
  int sum = 0;
  for (const Cell cell : cells) sum += view.digit(cell);
  return sum;
}

/// Adds that the cells make one of `totals`, if that is news: as a digit where only one cell is empty.
inline void narrowTotal(const View& view, CellSet cells, Values totals, Facts& facts) {
  if (totalsOf(view, cells).within(totals)) return;
  const CellSet open = unplaced(view, cells);
  if (open.single()) narrow(view, open.min(), totals.shifted(-placedSum(view, cells)), facts);
  if (open.size() > 1 && open.size() <= kMostInTotal) facts.push_back(Fact::sumIn(cells, totals));
}

}  // namespace dueldoku::techniques
