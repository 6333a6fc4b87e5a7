#include "dueldoku/setter/counting.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// For what-ifs: enough to finish most hard 9x9s, which they do sooner than a search.
constexpr std::int64_t kWorkBeforeSearch = 3'000'000;
/// A contradiction is known to be there, so the what-ifs that lead to it are worth a longer search.
constexpr std::int64_t kWorkOnRoughConflict = 3'000'000;
/// What a sparse draft gets before the what-ifs, which seldom decide one.
constexpr std::int64_t kSearchBeforeWhatIfs = 2500;
/// And what it gets after them without their notes. The search for layouts depends on luck, and a few more
/// notes can send it astray for long, so it has a try with each set of notes.
constexpr std::int64_t kSearchAfterWhatIfs = 8000;

exact::Solutions solutionsFrom(const Outcome& outcome, const Puzzle& puzzle,
                               const exact::SearchLimits& limits) {
  if (outcome.status == Status::Solved) return {SolutionCount::One, {outcome.end.solution()}};
  if (outcome.status == Status::NoSolution) return {SolutionCount::None};
  return exact::findSolutions(puzzle, notesOf(outcome.end), limits);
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
  return rest.clash() || rest.knows(whatIf.concludes) || stall.unlockedBy(noCase).contradiction;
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

Outcome quickLogic(const Puzzle& puzzle, const Catalogue& catalogue, std::int64_t workOnWhatIfs,
                   const std::function<void()>& onWork) {
  const SolveOptions options{.maxWhatIf = workOnWhatIfs > 0 ? kEndless : 0,
                             .workLimit = std::max<std::int64_t>(workOnWhatIfs, 1),
                             .onWork = onWork,
                             .cap = kShortDepth.difficulty};
  Strategy strategy;
  strategy.onlyDepth = kShortDepth;
  return solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
}

Facts notesOf(const State& state) {
  Facts notes = withNotes({}, state).clues;
  // What each edge may add to a score shows the search for layouts the way to it.
  for (const Edge edge : state.grid().edges()) {
    if (state.board().hasDuels() && (state.score(edge.near) || state.score(edge.far)))
      notes.push_back(Fact::pointsIn(edge, state.points(edge)));
  }
  return notes;
}

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits) {
  // Plain backtracking is quicker still.
  if (onlyDigitsGiven(puzzle) && puzzle.board.size <= kLargestChaosSize)
    return exact::findSolutions(puzzle, limits);
  const auto withWhatIfs = [&] {
    return quickLogic(puzzle, catalogue, onlyDigitsGiven(puzzle) ? 0 : kWorkBeforeSearch, limits.onWork);
  };
  if (!exact::isSparse(puzzle)) return solutionsFrom(withWhatIfs(), puzzle, limits);
  const Outcome direct = quickLogic(puzzle, catalogue, 0, limits.onWork);
  const auto searchFromDirect = [&](std::int64_t conflicts) {
    return solutionsFrom(direct, puzzle, {std::min(conflicts, limits.conflicts), limits.onWork});
  };
  exact::Solutions found = searchFromDirect(kSearchBeforeWhatIfs);
  if (found.count != SolutionCount::Unknown) return found;
  const Outcome deeper = withWhatIfs();
  if (deeper.status != Status::Solved && deeper.status != Status::NoSolution)
    found = searchFromDirect(kSearchAfterWhatIfs);
  return found.count != SolutionCount::Unknown ? found : solutionsFrom(deeper, puzzle, limits);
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
