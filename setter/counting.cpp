#include "dueldoku/setter/counting.hpp"

#include <algorithm>

#include "dueldoku/engine/exact/turns.hpp"
#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {
namespace {

/// For what-ifs: about a quarter of what a search of a hard 9x9 takes.
constexpr std::int64_t kWorkBeforeSearch = 600'000;
/// What a sparse draft gets before the what-ifs, which seldom decide one.
constexpr std::int64_t kSearchBeforeWhatIfs = 2000;

Outcome logicOn(const Puzzle& puzzle, const Catalogue& catalogue, bool whatIfs,
                const std::function<void()>& onWork, const std::function<void(const Move&)>& onMove = {}) {
  const SolveOptions options{.maxWhatIf = whatIfs ? kEndless : 0,
                             .workLimit = kWorkBeforeSearch,
                             .onWork = onWork,
                             .cap = kDepths.front().difficulty};
  Strategy strategy;
  strategy.onlyDepth = kDepths.front();
  strategy.onMove = onMove;
  return solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
}

exact::Solutions solutionsFrom(const Outcome& outcome, const Puzzle& puzzle,
                               const exact::SearchLimits& limits) {
  if (outcome.status == Status::Solved) return {SolutionCount::One, {outcome.end.solution()}};
  if (outcome.status == Status::NoSolution) return {SolutionCount::None};
  Puzzle noted = withNotes(puzzle, outcome.end);
  // What each edge may add to a score shows the annealer the way to it.
  for (const Edge edge : puzzle.board.grid().edges()) {
    if (puzzle.board.hasDuels() && (outcome.end.score(edge.near) || outcome.end.score(edge.far)))
      noted.clues.push_back(Fact::pointsIn(edge, outcome.end.points(edge)));
  }
  return exact::findSolutions(noted, limits);
}

/// Whether logic reaches a contradiction, if it may try only these suppositions. That is far quicker than a
/// search for what-ifs. If so, it keeps those that were refuted on the way.
bool refutedWith(Facts& suppositions, const Puzzle& puzzle, const Toolkit& toolkit, Budget& budget) {
  Pipeline pipeline(toolkit, State(puzzle));
  Facts refuted;
  for (bool progress = true; progress;) {
    Moves moves;
    while (makeWave(pipeline, moves)) budget.spend(0);
    if (pipeline.state().clash() || (!moves.empty() && isContradiction(moves.back().concludes))) {
      suppositions = std::move(refuted);
      return true;
    }
    progress = false;
    Stall stall(toolkit, pipeline, kShortDepth, budget);
    for (const Fact& suppose : suppositions) {
      if (pipeline.state().knows(suppose.denial()) || !stall.follow(suppose).fails) continue;
      pipeline.suppose(suppose.denial());
      refuted.push_back(suppose);
      progress = true;
    }
  }
  return false;
}

}  // namespace

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits) {
  // Plain backtracking is quicker still.
  if (onlyDigitsGiven(puzzle) && puzzle.board.size <= kLargestChaosSize)
    return exact::findSolutions(puzzle, limits);
  if (exact::isSparse(puzzle)) {
    exact::Solutions quick = solutionsFrom(logicOn(puzzle, catalogue, false, limits.onWork), puzzle,
                                           {std::min(kSearchBeforeWhatIfs, limits.conflicts), limits.onWork});
    if (quick.count != SolutionCount::Unknown) return quick;
  }
  return solutionsFrom(logicOn(puzzle, catalogue, !onlyDigitsGiven(puzzle), limits.onWork), puzzle, limits);
}

std::optional<Facts> roughConflict(const Puzzle& puzzle, const Catalogue& catalogue,
                                   const std::function<void()>& onWork) {
  Facts suppositions;
  const auto noteSuppositions = [&](const Move& move) {
    for (const Branch& branch : move.branches) suppositions.push_back(branch.suppose);
  };
  if (logicOn(puzzle, catalogue, !onlyDigitsGiven(puzzle), onWork, noteSuppositions).status !=
      Status::NoSolution)
    return std::nullopt;
  const Toolkit toolkit = toolkitFor(catalogue, puzzle.board);
  Budget budget(kDefaultWorkLimit, onWork);
  const auto refuted = [&](const Facts& clues) {
    Puzzle fewer = puzzle;
    fewer.clues = clues;
    return refutedWith(suppositions, fewer, toolkit, budget);
  };
  Facts conflict = puzzle.clues;
  if (!refuted(conflict)) return std::nullopt;
  for (auto index = std::ssize(conflict) - 1; index >= 0; --index) {
    Facts others = conflict;
    others.erase(others.begin() + index);
    if (refuted(others)) conflict = std::move(others);
  }
  return conflict;
}

}  // namespace dueldoku
