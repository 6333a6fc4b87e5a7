// Finds a short, easy way from a position to its next digit, border or join. It sees no solution.
#pragma once

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// The narrated steps from the puzzle's marks, which are clues in the walkthrough's own puzzle. Only the last
/// step makes progress. Where there are none, the status says why.
Walkthrough nextSteps(const Puzzle& puzzle, const Tutor& tutor);

}  // namespace dueldoku
