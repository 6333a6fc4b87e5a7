// Stars are bands of the rating. A large grid with unknown regions has more to search than a small one, and a
// classic less, so each has bands of its own.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

/// The highest rating that has no more than these stars, from 0 to `kMostStars` - 1.
Difficulty hardestWithStars(int stars, const Board& board);
int starsFor(Difficulty rating, const Board& board);

}  // namespace dueldoku
