// XY-Wing and XYZ-Wing: whatever the pivot holds, it or one of two pincers holds one digit.
#pragma once

#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"

namespace dueldoku::patterns {

struct Wing {
  Cell pivot;
  std::array<Cell, 2> pincers;
  int digit;
  Candidates struck;
};

/// A pivot of two candidates gives the XY-Wings, and one of three the XYZ-Wings.
std::vector<Wing> wings(const Pencilmarks& marks, int pivotSize);

}  // namespace dueldoku::patterns
