// Stars. Where the regions are given, they are bands of the rating. Where the regions must be found, most
// puzzles have about the same hardest step and differ in how long they take, so the effort counts too.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

/// The highest rating that has no more than these stars, from 0 to `kMostStars` - 1, at this effort.
Difficulty hardestWithStars(int stars, const Board& board, double effort = 0);
int starsFor(const Rating& rating, const Board& board);

}  // namespace dueldoku
