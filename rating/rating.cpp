#include "dueldoku/rating/rating.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/rating/explainer/explainer.hpp"
#include "dueldoku/rating/stars.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostBottlenecks = 3;
/// The only size for which people's times are known.
constexpr int kTimedSize = 9;

double toTenths(double value) { return std::round(value * 10) / 10; }

bool isPlainClassic(const Puzzle& puzzle) {
  return puzzle.board.rules == Rules::Classic && onlyDigitsGiven(puzzle);
}

Walkthrough resultFor(const Puzzle& puzzle, Status status) {
  Walkthrough result;
  result.puzzle = puzzle;
  result.status = status;
  return result;
}

Rating::Report reportOn(std::vector<Wave> waves) {
  Rating::Report report;
  if (waves.empty()) return report;
  for (const Wave& wave : waves) report.techniques[wave.technique->name] += wave.moves;
  const auto easier = [](const Wave& a, const Wave& b) { return a.difficulty < b.difficulty; };
  report.hardestStep = std::max_element(waves.begin(), waves.end(), easier)->technique->name;
  const EffortModel model;
  std::stable_sort(waves.begin(), waves.end(),
                   [&](const Wave& a, const Wave& b) { return model.costOf(a) > model.costOf(b); });
  for (const Wave& wave : std::span(waves).first(std::min(waves.size(), kMostBottlenecks)))
    report.bottlenecks.push_back(
        {wave.technique->name, wave.difficulty, wave.moves, wave.openCells, wave.finds});
  return report;
}

/// By the techniques' own difficulties, whatever the rules.
Walkthrough rateByWaves(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                        Strategy strategy) {
  Rating rating;
  strategy.countsLate = true;
  strategy.onWave = [&rating, told = std::move(strategy.onWave)](const Moves& wave, Pipeline& pipeline) {
    rating.hardest = std::max(rating.hardest, wave.front().difficulty);
    if (told) told(wave, pipeline);
  };
  const Outcome outcome = solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
  Walkthrough rated = resultFor(puzzle, outcome.status);
  rated.outOfWork = outcome.outOfWork;
  if (outcome.status != Status::Solved) return rated;
  rating.stars = starsFor(rating, puzzle.board);
  rated.rating = rating;
  rated.solution = outcome.end.solution();
  return rated;
}

/// Where the Explainer's pass stalls, the rating by waves stands, but no lower than the tier after its last.
void adopt(const ExplainerRating& explainer, const Board& board, Rating& rating) {
  rating.approximate = !explainer.solution;
  const Difficulty beyond = explainer.beyondItsTiers ? kNestedDepth.difficulty : 0;
  rating.hardest =
      rating.approximate ? std::max({rating.hardest, explainer.hardest, beyond}) : explainer.hardest;
  rating.opening = explainer.opening;
  if (rating.opening->firstStep == 0) rating.opening->firstStep = rating.hardest;
  if (!explainer.placedAny) rating.opening->untilDigit = rating.hardest;
  rating.stars = starsFor(rating, board);
  if (rating.report && !rating.approximate) rating.report->hardestStep = explainer.hardestStep;
}

}  // namespace

std::vector<Wave> wavesOf(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options) {
  std::vector<Wave> waves;
  Strategy strategy;
  strategy.onWave = [&](const Moves& moves, Pipeline& pipeline) {
    waves.push_back(waveOf(moves, pipeline, puzzle));
  };
  rateByWaves(puzzle, catalogue, options, strategy);
  return waves;
}

Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                 const std::function<void(const Move&)>& onMove) {
  std::vector<Wave> waves;
  Strategy strategy;
  strategy.onWave = [&](const Moves& moves, Pipeline& pipeline) {
    waves.push_back(waveOf(moves, pipeline, puzzle));
  };
  strategy.onMove = onMove;
  Walkthrough rated = rateByWaves(puzzle, catalogue, options, strategy);
  if (!rated.rating) return rated;
  Rating& rating = *rated.rating;
  for (const Wave& wave : waves) rating.effort += EffortModel().costOf(wave);
  rating.effort = toTenths(rating.effort);
  rating.stars = starsFor(rating, puzzle.board);
  rating.report = reportOn(std::move(waves));
  if (!isPlainClassic(puzzle)) return rated;
  if (puzzle.board.size == kTimedSize) rating.minutes = toTenths(minutesFor(rating.effort));
  adopt(rateAsExplainer(puzzle, catalogue, options), puzzle.board, rating);
  return rated;
}

Walkthrough rate(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options,
                 RatingAlone /*tag*/) {
  if (!puzzle.board.regionsKnown()) return rate(puzzle, catalogue, options);
  if (!isPlainClassic(puzzle)) return rateByWaves(puzzle, catalogue, options, {});
  ExplainerRating explainer = rateAsExplainer(puzzle, catalogue, options);
  if (!explainer.solution && options.cap < kNestedDepth.difficulty) return resultFor(puzzle, Status::Stuck);
  Walkthrough rated =
      explainer.solution ? resultFor(puzzle, Status::Solved) : rateByWaves(puzzle, catalogue, options, {});
  if (rated.status != Status::Solved) return rated;
  adopt(explainer, puzzle.board, rated.rating ? *rated.rating : rated.rating.emplace());
  if (explainer.solution) rated.solution = std::move(explainer.solution);
  return rated;
}

std::optional<Difficulty> lowestCap(const Puzzle& puzzle, const Catalogue& catalogue,
                                    const SolveOptions& options) {
  const std::optional<Rating> rating = rateByWaves(puzzle, catalogue, options, {}).rating;
  return rating ? std::optional(rating->hardest) : std::nullopt;
}

void countWithExactSolver(SolveOptions& options, const Puzzle& puzzle, std::int64_t searchLimit) {
  const auto count = std::make_shared<std::optional<SolutionCount>>();
  options.countSolutions = [count, puzzle, searchLimit, onWork = options.onWork](const State& known) {
    if (!*count) *count = exact::findSolutions(withNotes(puzzle, known), {searchLimit, onWork}).count;
    return count->value_or(SolutionCount::Unknown);
  };
}

}  // namespace dueldoku
