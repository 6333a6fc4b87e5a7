// The true clues of a grid, in the groups that a symmetry keeps or drops together.
#pragma once

#include <vector>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

enum class Symmetry { None, HalfTurn, QuarterTurn, Mirror, Diagonal };

/// A clue is left out if the symmetry takes it to a place that has none of its sort.
std::vector<Facts> cluePool(const Solution& grid, const Board& board, Symmetry symmetry, bool withDigits);

}  // namespace dueldoku
