#include "dueldoku/setter/counting.hpp"

#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {
namespace {

/// For what-ifs: about a quarter of what a search of a hard 9x9 takes.
constexpr std::int64_t kWorkBeforeSearch = 600'000;

}  // namespace

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits) {
  // Plain backtracking is quicker still.
  if (onlyDigitsGiven(puzzle) && puzzle.board.size <= kLargestChaosSize)
    return exact::findSolutions(puzzle, limits);
  const bool whatIfs = !onlyDigitsGiven(puzzle);
  const SolveOptions options{.maxWhatIf = whatIfs ? kEndless : 0,
                             .workLimit = kWorkBeforeSearch,
                             .onWork = limits.onWork,
                             .cap = kDepths.front().difficulty};
  Strategy strategy;
  strategy.onlyDepth = kDepths.front();
  const Outcome outcome = solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
  if (outcome.status == Status::Solved) return {SolutionCount::One, {outcome.end.solution()}};
  if (outcome.status == Status::NoSolution) return {SolutionCount::None};
  return exact::findSolutions(withNotes(puzzle, outcome.end), limits);
}

}  // namespace dueldoku
