#include "dueldoku/teach/learn/problem.hpp"

#include <algorithm>

#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/learn/drill.hpp"
#include "dueldoku/teach/learn/exercise.hpp"

namespace dueldoku {
namespace {

/// A longer list of further answers is no help in marking.
constexpr std::size_t kMostOtherAnswers = 8;

std::string rightChoiceOf(const std::vector<std::string>& choices, int right, const Language& language) {
  return language.words(say::message("task.answer").with("choice", say::text(choices.at(right))));
}

/// What else the technique finds, for someone who marks by hand.
std::string otherAnswers(const Practice& practice, const Tutor& tutor) {
  const State before(practice.path.puzzle);
  State known = before;
  known.apply(practice.step().concludes);
  Facts others;
  for (const Move& move : practice.moves) {
    Facts facts = progressOf(before, move.concludes);
    if (facts.empty())
      std::ranges::copy_if(move.concludes, std::back_inserter(facts),
                           [](const Fact& fact) { return fact.kind == Fact::Kind::Digit; });
    for (const Fact& fact : facts) {
      if (!known.knows(fact)) others.push_back(fact);
      known.apply(fact);
    }
  }
  if (others.empty()) return "";
  if (others.size() > kMostOtherAnswers) return tutor.language.words("task.many-answers");
  return tutor.prose(say::message("task.other-answers").with("facts", sayFacts(others, known.grid())),
                     known.grid());
}

Problem problemFrom(Drill drill, bool isExample, const Language& language) {
  Problem problem{drill.puzzle, Position(drill.puzzle, drill.solution), {drill.cell}};
  problem.task = std::move(drill.task);
  problem.answer = std::move(drill.answer);
  if (isExample) return problem;
  problem.verdict = rightChoiceOf(drill.choices, drill.rightChoice, language);
  problem.choices = std::move(drill.choices);
  return problem;
}

Problem problemFrom(const Practice& practice, bool isExample, const Tutor& tutor) {
  Exercise exercise = exerciseOf(practice, tutor);
  Problem problem{practice.puzzle, Position(practice.path.puzzle)};
  for (const Fact& mark : exercise.marks) {
    if (mark.kind == Fact::Kind::Digit && !mark.places()) problem.pencilled.push_back(mark.a);
  }
  problem.notes = std::move(exercise.notes);
  problem.answer = practice.path.steps;
  if (isExample) {
    if (!restsOnPencilMarks(practice.step())) problem.pencilled.clear();
    for (const Mark& mark : practice.step().witness) {
      if (mark.role != Mark::Role::Area && mark.role != Mark::Role::Blocked)
        std::ranges::copy(mark.cells, std::back_inserter(problem.flagged));
    }
    return problem;
  }
  problem.task = std::move(exercise.task);
  problem.verdict = exercise.choices.empty()
                        ? otherAnswers(practice, tutor)
                        : rightChoiceOf(exercise.choices, exercise.rightChoice, tutor.language);
  problem.choices = std::move(exercise.choices);
  return problem;
}

}  // namespace

Problem problemOf(const std::string& lesson, int number, const Tutor& tutor) {
  if (hasDrills(lesson))
    return problemFrom(drillOf(lesson, number, tutor.language), number == 0, tutor.language);
  return problemFrom(practiceOf(lesson, number, tutor), number == 0, tutor);
}

std::string problemTitle(int number, const Language& language) {
  return language.words(say::message(number == 0 ? "ui.example" : "ui.exercise").with("number", number));
}

}  // namespace dueldoku
