#include "dueldoku/teach/hints/hint.hpp"

#include <algorithm>

#include "dueldoku/teach/hints/next_steps.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

/// Every edge is decided, or the player shows regions in one way only, by borders or by joins, and has shown
/// them all.
bool isFinished(const Puzzle& puzzle) {
  const auto marked = [&](Fact::Kind kind) {
    return std::any_of(puzzle.marks.begin(), puzzle.marks.end(),
                       [&](const Fact& mark) { return mark.kind == kind; });
  };
  const std::optional<Solution> shown = gridShownBy(puzzle);
  const Puzzle position = withMarksAsClues(puzzle);
  return shown && shown->solves(position) &&
         (State(position).filled() || !marked(Fact::Kind::Joined) || !marked(Fact::Kind::Separate));
}

}  // namespace

Hint hintFor(const Puzzle& puzzle, const Tutor& tutor, bool why) {
  if (isFinished(puzzle)) return {Hint::Kind::Solved, puzzle};
  Hint hint{Hint::Kind::NoSolution, puzzle, judgeMarks(puzzle, tutor)};
  if (hint.judgement.verdict == Judgement::Verdict::NoSolution) return hint;
  if (const Facts& mistakes = hint.judgement.mistakes; !mistakes.empty()) {
    hint.kind = Hint::Kind::Mistake;
    if (!why) return hint;
    hint.suspects = hint.judgement.verdict == Judgement::Verdict::Wrong ? Facts{mistakes.front()} : mistakes;
    hint.path = refute(puzzle, hint.suspects, mistakes, tutor);
    return hint;
  }
  hint.path = nextSteps(puzzle, tutor);
  if (!hint.path.steps.empty()) {
    hint.kind = Hint::Kind::Move;
  } else if (hint.path.status == Status::ManySolutions) {
    hint.kind = Hint::Kind::ManySolutions;
  } else if (hint.path.status != Status::NoSolution || !puzzle.marks.empty()) {
    hint.kind = Hint::Kind::Stuck;
  }
  return hint;
}

std::string_view nameOf(Hint::Kind kind) {
  constexpr std::array<std::string_view, 6> kNames{"hint",        "mistake",        "solved",
                                                   "no-solution", "many-solutions", "stuck"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace dueldoku
