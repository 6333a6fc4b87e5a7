#include "dueldoku/teach/hints/next_steps.hpp"

#include "dueldoku/explain/plan/planner.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

/// Marks may have singled out one of several solutions, which is no licence to assume uniqueness.
SolutionCount countFrom(const Puzzle& puzzle, const Puzzle& position, const Tutor& tutor) {
  const SolutionCount ofPuzzle = tutor.solutionsOf(puzzle).count;
  if (ofPuzzle != SolutionCount::Many || puzzle.marks.empty()) return ofPuzzle;
  const SolutionCount left = exact::findSolutions(position, tutor.searching).count;
  return left == SolutionCount::One ? SolutionCount::Unknown : left;
}

struct FirstProgress {
  Facts goals;
  /// The steps up to and including the one that achieves them.
  std::size_t count = 0;
};

/// What the first step to get on achieves, if any does.
FirstProgress firstProgressIn(const Steps& steps, State state) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (Facts goals = progressOf(state, steps[index].concludes); !goals.empty())
      return {std::move(goals), index + 1};
    state.apply(steps[index].concludes);
  }
  return {};
}

}  // namespace

Walkthrough nextSteps(const Puzzle& puzzle, const Tutor& tutor) {
  Walkthrough walk;
  walk.puzzle = withMarksAsClues(puzzle);
  SolveOptions options = tutor.solving;
  options.countSolutions = [&](const State& /*state*/) { return countFrom(puzzle, walk.puzzle, tutor); };
  const Toolkit toolkit = toolkitFor(tutor.catalogue, puzzle.board);
  ProbeStore probes(walk.puzzle, toolkit, options);
  // A player looks on from their latest mark.
  Planner planner(walk.puzzle, toolkit, options, probes,
                  {.looksAhead = false, .place = puzzle.marks.empty() ? kNoCell : puzzle.marks.back().a});
  const State start(walk.puzzle);
  FirstProgress first;
  while (first.goals.empty() && planner.advance()) first = firstProgressIn(planner.telling().steps(), start);
  if (first.goals.empty()) {
    walk.status = planner.status();
    walk.outOfWork = probes.outOfWork();
    return walk;
  }
  walk.steps = planner.telling().stepsTo(first.goals, first.count);
  narrate(walk, tutor.language);
  return walk;
}

}  // namespace dueldoku
