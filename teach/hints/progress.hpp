// A player's position: its marks as clues, and the grid that it shows.
#pragma once

#include <optional>

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/explain/plan/progress.hpp"

namespace dueldoku {

/// The puzzle with its marks among its clues. A marked duel becomes points, so it is never called an arrow.
Puzzle withMarksAsClues(Puzzle puzzle);

/// The grid that a position shows, right or wrong, once it has every digit and its borders or its joins cut
/// it into N pieces of N cells.
std::optional<Solution> gridShownBy(const Puzzle& puzzle);

}  // namespace dueldoku
