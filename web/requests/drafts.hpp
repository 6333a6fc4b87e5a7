// The solutions that come with a setter's draft: the one that is drawn, and one that was found earlier.
#pragma once

#include "dueldoku/web/requests/request.hpp"

namespace dueldoku {

/// The setter's own solution, if the marks show a whole one that keeps the rules. Givens and the borders
/// under clues stand on the grid too, so they need not be drawn again.
std::optional<Solution> drawnSolution(Puzzle puzzle);

/// The request's "digits" and "regions", if it has them. They may break any rule or clue.
std::optional<Solution> solutionSent(const Request& request, const Board& board);

/// Makes it the puzzle's stated answer.
void stateSolution(Puzzle& puzzle, const Solution& solution);

/// The digits and borders from which the page draws a full grid.
Facts drawingOf(const Solution& solution, const Board& board);

}  // namespace dueldoku
