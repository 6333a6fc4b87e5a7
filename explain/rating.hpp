// Rating is a pass of its own over the techniques: easiest first, with no path editing and no words.
#pragma once

#include "dueldoku/engine/solver.hpp"

namespace dueldoku {

/// A walkthrough without steps. It has a rating only if the puzzle is solved.
Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options = {},
                 const std::function<void(const Move&)>& onMove = {});

/// Sets the options to ask the exact solver, at most once, how many solutions the puzzle has.
void countWithExactSolver(SolveOptions& options, const Puzzle& puzzle, std::int64_t searchLimit);

}  // namespace dueldoku
