// The sums that cells can make, on the grid as it is or under a small supposition, and the words for them.
#pragma once

#include "dueldoku/techniques/digits/narrowing.hpp"

namespace dueldoku::techniques {

enum class Extreme { Least, Most };

class Supposing {
 public:
  explicit Supposing(const View& view) : view_(view) {}

  /// The same, and the cell has this digit. At most two digits are supposed.
  Supposing withDigit(Cell cell, int digit) const;
  /// The same, and these cells share a region, in place of any supposed earlier.
  Supposing together(CellSet cells) const;

  const View& view() const { return view_; }
  Values candidates(Cell cell) const;
  /// The cells whose digits must differ from this one's.
  CellSet peers(Cell cell) const;
  /// By the candidates and any noted total. All from `kTotalLimit` up are that one value.
  Values totals(CellSet cells) const;
  /// None if the cells cannot be filled.
  std::optional<int> bound(CellSet cells, Extreme extreme) const;

  /// "r1c1+r1c2 makes at least 1+3=4 (r1c2 is 3 or 5)". The cells must have that bound.
  Phrase sayBound(CellSet cells, Extreme extreme) const;
  /// "r1c1+r1c2 makes 4, 6 or 8 (...)".
  Phrase sayTotals(CellSet cells) const;
  /// Why the cells make none of these totals: by a bound, if that shows it.
  Phrase sayAgainst(CellSet cells, Values wanted) const;

 private:
  /// Whether its digit is placed or supposed.
  bool isSettled(Cell cell) const;
  /// The first cell, and others whose digits all differ from it and from each other.
  CellSet firstGroup(CellSet cells) const;
  std::span<const Values> candidatesOf(CellSet group, CandidateList& list) const;
  Values extremeDigits(CellSet group, Extreme extreme) const;
  Values totalsByCandidates(CellSet cells) const;
  Phrase withReasons(Phrase claim, CellSet limited) const;

  View view_;
  std::array<std::pair<Cell, int>, 2> digits_{};
  std::size_t digitCount_ = 0;
  CellSet together_;
};

}  // namespace dueldoku::techniques
