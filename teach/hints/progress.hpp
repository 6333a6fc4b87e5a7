// A player's position, and what counts as getting on from it.
#pragma once

#include <optional>

#include "dueldoku/engine/state/state.hpp"

namespace dueldoku {

/// The puzzle with its marks among its clues. A marked duel becomes points, so it is never called an arrow.
Puzzle withMarksAsClues(Puzzle puzzle);

/// The digits, joins and borders that these conclusions add to the state.
Facts progressOf(const State& state, const Facts& concludes);

/// The grid that a position shows, right or wrong, once it has every digit and its borders or its joins cut
/// it into N pieces of N cells.
std::optional<Solution> gridShownBy(const Puzzle& puzzle);

}  // namespace dueldoku
