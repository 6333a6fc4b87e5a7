#include "dueldoku/setter/counting.hpp"

#include <algorithm>

#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {
namespace {

/// For what-ifs: about a quarter of what a search of a hard 9x9 takes.
constexpr std::int64_t kWorkBeforeSearch = 600'000;
/// A contradiction is known to be there, so the what-ifs that lead to it are worth a longer search.
constexpr std::int64_t kWorkOnRoughConflict = 5 * kWorkBeforeSearch;
/// What a sparse draft gets before the what-ifs, which seldom decide one.
constexpr std::int64_t kSearchBeforeWhatIfs = 8000;

Outcome logicOn(const Puzzle& puzzle, const Catalogue& catalogue, bool whatIfs,
                const std::function<void()>& onWork) {
  const SolveOptions options{.maxWhatIf = whatIfs ? kEndless : 0,
                             .workLimit = kWorkBeforeSearch,
                             .onWork = onWork,
                             .cap = kShortDepth.difficulty};
  Strategy strategy;
  strategy.onlyDepth = kShortDepth;
  return solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
}

exact::Solutions solutionsFrom(const Outcome& outcome, const Puzzle& puzzle,
                               const exact::SearchLimits& limits, exact::Seeking seeking) {
  if (outcome.status == Status::Solved) return {SolutionCount::One, {outcome.end.solution()}};
  if (outcome.status == Status::NoSolution) return {SolutionCount::None};
  Puzzle noted = withNotes(puzzle, outcome.end);
  // What each edge may add to a score shows the search for layouts the way to it.
  for (const Edge edge : puzzle.board.grid().edges()) {
    if (puzzle.board.hasDuels() && (outcome.end.score(edge.near) || outcome.end.score(edge.far)))
      noted.clues.push_back(Fact::pointsIn(edge, outcome.end.points(edge)));
  }
  return exact::findSolutions(noted, limits, seeking);
}

/// Whether a what-if that was found with more clues still works: its cases, and the case that none of them
/// holds, each fail or reach its conclusion.
bool stillWorks(const Move& whatIf, Stall& stall) {
  Facts noCase;
  for (const Branch& branch : whatIf.branches) {
    const Probe& probe = stall.follow(branch.suppose);
    if (!probe.fails && !probe.end.knows(whatIf.concludes)) return false;
    noCase.push_back(branch.suppose.denial());
  }
  State rest = stall.state();
  rest.apply(noCase);
  return rest.clash() || rest.knows(whatIf.concludes) || stall.unlockedBy(noCase).second;
}

/// Whether logic reaches a contradiction with only these what-ifs. That is far quicker than a search for new
/// ones. If so, it keeps those that it made.
bool refutedWith(Moves& whatIfs, const Puzzle& puzzle, const Toolkit& toolkit, Budget& budget) {
  Pipeline pipeline(toolkit, State(puzzle));
  Moves made;
  for (bool progress = true; progress;) {
    Moves moves;
    while (makeWave(pipeline, moves)) budget.spend(0);
    if (pipeline.state().clash() || (!moves.empty() && isContradiction(moves.back().concludes))) {
      whatIfs = std::move(made);
      return true;
    }
    progress = false;
    Stall stall(toolkit, pipeline, kShortDepth, budget);
    for (const Move& whatIf : whatIfs) {
      if (pipeline.state().knows(whatIf.concludes) || !stillWorks(whatIf, stall)) continue;
      pipeline.apply(whatIf);
      made.push_back(whatIf);
      progress = true;
    }
  }
  return false;
}

}  // namespace

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits, exact::Seeking seeking) {
  // Plain backtracking is quicker still.
  if (onlyDigitsGiven(puzzle) && puzzle.board.size <= kLargestChaosSize)
    return exact::findSolutions(puzzle, limits, seeking);
  if (exact::isSparse(puzzle)) {
    exact::Solutions quick =
        solutionsFrom(logicOn(puzzle, catalogue, false, limits.onWork), puzzle,
                      {std::min(kSearchBeforeWhatIfs, limits.conflicts), limits.onWork}, seeking);
    const bool hasEnough = seeking == exact::Seeking::Any && !quick.examples.empty();
    if (hasEnough || quick.count != SolutionCount::Unknown) return quick;
  }
  return solutionsFrom(logicOn(puzzle, catalogue, !onlyDigitsGiven(puzzle), limits.onWork), puzzle, limits,
                       seeking);
}

std::optional<Facts> roughConflict(const Puzzle& puzzle, const Catalogue& catalogue,
                                   const std::function<void()>& onWork) {
  Moves whatIfs;
  Strategy strategy;
  strategy.onMove = [&](const Move& move) {
    if (move.isWhatIf() && !isContradiction(move.concludes)) whatIfs.push_back(move);
  };
  const Toolkit toolkit = toolkitFor(catalogue, puzzle.board);
  const SolveOptions options{.maxWhatIf = onlyDigitsGiven(puzzle) ? 0 : kEndless,
                             .workLimit = kWorkOnRoughConflict,
                             .onWork = onWork,
                             .cap = kShortDepth.difficulty};
  if (solve(puzzle, toolkit, options, strategy).status != Status::NoSolution) return std::nullopt;
  Budget budget(kDefaultWorkLimit, onWork);
  const auto refuted = [&](const Facts& clues) {
    Puzzle fewer = puzzle;
    fewer.clues = clues;
    return refutedWith(whatIfs, fewer, toolkit, budget);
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
