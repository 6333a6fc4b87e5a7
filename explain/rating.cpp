#include "dueldoku/explain/rating.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "dueldoku/engine/exact/solutions.hpp"

namespace dueldoku {
namespace {

/// A move of this difficulty, when it is the only one open, is one unit of effort.
constexpr double kUnitDifficulty = 25;

/// The rating, and the effort, from which a puzzle has two, three, four and five stars.
constexpr std::array<Difficulty, kMostStars - 1> kStarRatings{24, 45, 72, 95};
constexpr std::array<double, kMostStars - 1> kStarEfforts{40, 160, 400, 900};

/// Hard moves cost more, and any move costs less when there are several to find.
double effortOf(Difficulty difficulty, int open) {
  const double weight = difficulty / kUnitDifficulty;
  return weight * weight / std::max(open, 1);
}

int starsFor(const Rating& rating) {
  const auto reached = [](const auto& thresholds, auto value) {
    return static_cast<int>(std::upper_bound(thresholds.begin(), thresholds.end(), value) -
                            thresholds.begin());
  };
  return 1 + std::max(reached(kStarRatings, rating.hardest), reached(kStarEfforts, rating.effort));
}

}  // namespace

Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                 const std::function<void(const Move&)>& onMove) {
  Rating rating;
  Strategy strategy;
  // Making all the shallowest what-ifs at once leaves nothing to scan order.
  strategy.pickWhatIfs = [](Stall& /*stall*/, Moves found) { return found; };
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
  rating.stars = starsFor(rating);
  rated.rating = rating;
  rated.solution = outcome.end.solution();
  return rated;
}

void countWithExactSolver(SolveOptions& options, const Puzzle& puzzle, std::int64_t searchLimit) {
  const auto count = std::make_shared<std::optional<SolutionCount>>();
  options.countSolutions = [count, puzzle, searchLimit, onWork = options.onWork] {
    if (!*count) *count = exact::findSolutions(puzzle, {searchLimit, onWork}).count;
    return count->value_or(SolutionCount::Unknown);
  };
}

}  // namespace dueldoku
