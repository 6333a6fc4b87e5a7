#include "dueldoku/teach/hints/mistakes.hpp"

#include <algorithm>

#include "dueldoku/engine/proof/what_if_proof.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

using Verdict = Judgement::Verdict;

Puzzle withOnly(Puzzle puzzle, Facts marks) {
  puzzle.marks = std::move(marks);
  return withMarksAsClues(std::move(puzzle));
}

bool lists(const Facts& facts, const Fact& fact) {
  return std::find(facts.begin(), facts.end(), fact) != facts.end();
}

/// Where there are several solutions, a mark is wrong only if none of them keeps it.
Judgement judgeAmongMany(const Puzzle& puzzle, std::vector<Solution> known, const Tutor& tutor) {
  const auto solutionsWith = [&](const Facts& marks) {
    return exact::findSolutions(withOnly(puzzle, marks), tutor.searching);
  };
  const exact::Solutions withAll = solutionsWith(puzzle.marks);
  if (!withAll.examples.empty()) return {Verdict::Sound};
  if (withAll.count == SolutionCount::Unknown) return {Verdict::Unknown};
  Facts wrong;
  for (const Fact& mark : puzzle.marks) {
    const auto keeps = [&](const Solution& each) { return each.satisfies(mark); };
    if (lists(wrong, mark) || std::any_of(known.begin(), known.end(), keeps)) continue;
    const exact::Solutions found = solutionsWith({mark});
    known.insert(known.end(), found.examples.begin(), found.examples.end());
    if (found.count == SolutionCount::None) wrong.push_back(mark);
  }
  if (!wrong.empty()) return {Verdict::Wrong, wrong};
  Facts conflict = puzzle.marks;
  for (int index = static_cast<int>(conflict.size()) - 1; index >= 0; --index) {
    Facts others = conflict;
    others.erase(others.begin() + index);
    if (solutionsWith(others).count == SolutionCount::None) conflict = std::move(others);
  }
  return {Verdict::Incompatible, conflict};
}

/// Following a position round by round finds the contradiction that lies nearest.
Steps contradictionWithin(Difficulty cap, const Toolkit& toolkit, const State& start) {
  Pipeline pipeline(toolkit, start);
  Moves moves;
  while (makeRound(pipeline, cap, moves)) {
  }
  if (moves.empty() || !isContradiction(moves.back().concludes)) return {};
  Justifier justifier(start.board());
  return proveCase(toolkit, justifier, start, std::nullopt, moves, {}).steps;
}

}  // namespace

Judgement judgeMarks(const Puzzle& puzzle, const Tutor& tutor) {
  // Marks from which the puzzle can be finished are right, and the further the player is, the less this
  // costs.
  if (!puzzle.marks.empty() && tutor.solveDirectly(withMarksAsClues(puzzle)).status == Status::Solved)
    return {Verdict::Sound};
  const exact::Solutions solutions = tutor.solutionsOf(puzzle);
  if (solutions.count == SolutionCount::None) return {Verdict::NoSolution};
  if (puzzle.marks.empty()) return {Verdict::Sound};
  if (solutions.count != SolutionCount::One) return judgeAmongMany(puzzle, solutions.examples, tutor);
  Facts wrong;
  for (const Fact& mark : puzzle.marks) {
    if (!solutions.examples.front().satisfies(mark) && !lists(wrong, mark)) wrong.push_back(mark);
  }
  return {wrong.empty() ? Verdict::Sound : Verdict::Wrong, wrong};
}

Walkthrough refute(const Puzzle& puzzle, const Facts& suspects, const Facts& mistakes, const Tutor& tutor) {
  Facts marks = puzzle.marks;
  std::erase_if(marks, [&](const Fact& mark) { return lists(mistakes, mark); });
  marks.insert(marks.end(), suspects.begin(), suspects.end());
  Walkthrough walk;
  walk.puzzle = withOnly(puzzle, marks);
  walk.status = Status::NoSolution;
  const Toolkit toolkit = toolkitFor(tutor.catalogue, puzzle.board);
  for (const Difficulty cap : {kShortDepth.cap, kHardestPattern}) {
    Steps steps = contradictionWithin(cap, toolkit, State(walk.puzzle));
    // Harder steps must earn their place.
    if (!steps.empty() && (walk.steps.empty() || 2 * steps.size() < walk.steps.size()))
      walk.steps = std::move(steps);
  }
  narrate(walk, tutor.language);
  if (!walk.steps.empty()) return walk;
  SolveOptions options = tutor.solving;
  options.countSolutions = [](const State& /*state*/) { return SolutionCount::None; };
  Walkthrough longer = walkThrough(walk.puzzle, tutor.catalogue, tutor.language, options);
  return longer.status == Status::NoSolution ? longer : walk;
}

}  // namespace dueldoku
