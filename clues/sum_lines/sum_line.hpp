// A region sum line: borders cut it into stretches with equal sums. Each visit to a region is a stretch of
// its own. Its details are its `Path`.
#pragma once

#include "dueldoku/clues/parts.hpp"

namespace dueldoku::clues::sum_lines {

/// It must cross a border.
extern const ClueKind kRegionSumLine;
/// It may lie in one region.
extern const ClueKind kLooseSumLine;

}  // namespace dueldoku::clues::sum_lines
