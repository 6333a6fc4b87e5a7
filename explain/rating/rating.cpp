#include "dueldoku/explain/rating.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/explain/rating/stars.hpp"

namespace dueldoku {
namespace {

/// A move of this difficulty, when it is the only one open, is one unit of effort.
constexpr double kUnitDifficulty = 25;

/// Hard moves cost more, and any move costs less when there are several to find.
double effortOf(Difficulty difficulty, int open) {
  const double weight = difficulty / kUnitDifficulty;
  return weight * weight / std::max(open, 1);
}

}  // namespace

Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                 const std::function<void(const Move&)>& onMove) {
  Rating rating;
  Strategy strategy;
  strategy.onMove = [&](const Move& move, int open) {
    rating.hardest = std::max(rating.hardest, move.difficulty);
    rating.effort += effortOf(move.difficulty, open);
    if (onMove) onMove(move);
  };
  const Outcome outcome = solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
  Walkthrough rated;
  rated.puzzle = puzzle;
  rated.status = outcome.status;
  rated.outOfWork = outcome.outOfWork;
  if (outcome.status != Status::Solved) return rated;
  rating.effort = std::round(rating.effort * 10) / 10;
  rating.stars = starsFor(rating.hardest, puzzle.board);
  rated.rating = rating;
  rated.solution = outcome.end.solution();
  return rated;
}

Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                 RatingAlone /*tag*/) {
  return rate(puzzle, catalogue, options);
}

std::optional<Difficulty> lowestCap(const Puzzle& puzzle, const Catalogue& catalogue,
                                    const SolveOptions& options) {
  const std::optional<Rating> rating = rate(puzzle, catalogue, options).rating;
  return rating ? std::optional(rating->hardest) : std::nullopt;
}

void countWithExactSolver(SolveOptions& options, const Puzzle& puzzle, std::int64_t searchLimit) {
  const auto count = std::make_shared<std::optional<SolutionCount>>();
  options.countSolutions = [count, puzzle, searchLimit, onWork = options.onWork] {
    if (!*count) *count = exact::findSolutions(puzzle, {searchLimit, onWork}).count;
    return count->value_or(SolutionCount::Unknown);
  };
}

}  // namespace dueldoku
