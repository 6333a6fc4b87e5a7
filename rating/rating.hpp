// Rating is a pass of its own over the techniques: easiest first, with no path editing and no words.
#pragma once

#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/rating/waves/effort.hpp"

namespace dueldoku {

/// A walkthrough without steps. It has a rating only if the puzzle is solved.
Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options = {},
                 const std::function<void(const Move&)>& onMove = {});

struct RatingAlone {};
inline constexpr RatingAlone kRatingAlone;
/// The same with no effort or minutes, which for a classic puzzle take most of the time. Where the stars need
/// the effort, it is worked out all the same.
Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                 RatingAlone /*tag*/);

/// The lowest cap on difficulty under which the catalogue solves the puzzle. It is the rating, except for a
/// classic puzzle.
std::optional<Difficulty> lowestCap(const Puzzle& puzzle, const Catalogue& catalogue,
                                    const SolveOptions& options);

/// What the effort is the sum of. They point into the catalogue.
std::vector<Wave> wavesOf(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options);

/// Sets the options to ask the exact solver, at most once, how many solutions the puzzle has.
void countWithExactSolver(SolveOptions& options, const Puzzle& puzzle, std::int64_t searchLimit);

}  // namespace dueldoku
