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

/// What the first step to get on achieves, if any does.
Facts firstProgressIn(const Steps& steps, State state) {
  for (const Step& step : steps) {
    if (Facts progress = progressOf(state, step.concludes); !progress.empty()) return progress;
    state.apply(step.concludes);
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
  Facts goals;
  while (goals.empty() && planner.advance()) goals = firstProgressIn(planner.telling().steps(), start);
  if (goals.empty()) {
    walk.status = planner.status();
    walk.outOfWork = probes.outOfWork();
    return walk;
  }
  walk.steps = planner.telling().stepsTo(goals);
  narrate(walk, tutor.language);
  return walk;
}

}  // namespace dueldoku
