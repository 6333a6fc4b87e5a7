// The words for an argument over all N regions: why no two of some fragments can be one region, and why only
// one of them can have a cell.
#pragma once

#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {

class RollCall {
 public:
  /// `members` has a cell of each fragment.
  RollCall(const View& view, CellSet members);

  /// Which regions are complete, and why no two of the other members can be one region.
  Phrase sayCall();
  /// Why no member but the owner, which may be `kNoCell`, can have the cell.
  Phrase sayOutOfReach(Cell owner, Cell cell);
  /// How many members but the owner only a winding way keeps from the cell.
  int windingWaysTo(Cell owner, Cell cell) const;
  /// How many winding ways the sentences so far ask the reader to follow.
  int windingWays() const { return windingWays_; }

 private:
  /// What keeps two fragments from being one region. All but the last are seen at a glance.
  enum class Gap { Border, Digit, Noted, Distance, Winding };

  Gap gapBetween(Cell a, Cell b) const;
  /// Whether a way has to be traced to tell them apart, or they are only one cell too far apart.
  bool takesCounting(Cell a, Cell b) const;
  Phrase sayGap(Cell a, Cell b);
  Phrase sayWinding(Cell a, Cell b);
  Phrase sayApart();

  View view_;
  CellSet complete_;
  CellSet open_;
  int windingWays_ = 0;
};

/// Cites, shows and words a step that gives the `owner` all that it concludes.
void explainRollCall(Explanation& why, CellSet members, Cell owner);
/// The same for a contradiction: none of the members can have the `stray` cell.
void explainStray(Explanation& why, CellSet members, Cell stray);

}  // namespace dueldoku::techniques
