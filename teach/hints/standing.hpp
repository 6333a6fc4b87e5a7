// How a marked grid stands: whether it is finished, and which rules it breaks in plain sight.
#pragma once

#include <string_view>
#include <vector>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

enum class Standing {
  /// Some cell has no digit.
  Open,
  /// The digits are all in and no mark is wrong, but the regions are not all shown.
  RegionsOpen,
  /// The digits are all in, and no solution keeps every mark.
  Wrong,
  Solved,
};

Standing standingOf(const Puzzle& puzzle, const Tutor& tutor);
/// As in the page's replies.
std::string_view nameOf(Standing standing);

/// The grid that the marks show, if it keeps the rules, the clues and every one of the marks.
std::optional<Solution> solutionShownBy(const Puzzle& puzzle);

/// What is wrong with a grid at sight, however little of it is filled.
struct Breaches {
  /// Cells whose digit stands twice in a row, a column or a region.
  CellSet repeats{};
  /// Areas that are walled in, or joined up, with a size that makes no regions.
  std::vector<CellSet> misfits{};
  /// Borders with one region on both sides.
  Facts strayBorders{};
};

/// Judges the clues and marks together, by their digits, joins and borders. Needs a grid of at most 9x9.
Breaches breachesIn(const Puzzle& puzzle);

}  // namespace dueldoku
