#include "dueldoku/teach/learn/marker.hpp"

#include <algorithm>

#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

/// A player may follow a supposition with any reasoning and for any length, and then every false one fails.
bool provesAnyTruth(const std::string& technique) {
  return technique == "what-if" || technique == "case-split" || technique == "nested-what-if";
}

Moves whatIfsOfAnyLength(const Technique& technique, const Puzzle& puzzle, const Tutor& tutor) {
  const Toolkit toolkit = toolkitFor(tutor.catalogue, puzzle.board);
  Budget budget(tutor.solving.workLimit, tutor.solving.onWork);
  Moves moves;
  for (const Depth& depth : depthsFor(puzzle)) {
    if (depth.nesting > 0 || (!depth.chainsOnly() && depth.rounds != kEndless)) continue;
    Stall stall(toolkit, practicePipeline(toolkit, puzzle), depth, budget);
    std::ranges::move(technique.lookAhead(technique, stall), std::back_inserter(moves));
  }
  return moves;
}

Moves patternUsedAgain(const Technique& technique, State state, const Tutor& tutor) {
  Toolkit used{&technique};
  // A player who finds an edge's points may well draw the run or the join that they stand for.
  if (technique.family == "scores" || technique.name == "no-tie")
    used.insert(used.end(), {&tutor.technique("points-fix-run"), &tutor.technique("zero-edge")});
  Moves all;
  for (bool found = true; found;) {
    Moves moves;
    for (const Technique* each : used) std::ranges::move(findingsOf(*each, state), std::back_inserter(moves));
    for (const Move& move : moves) state.apply(move.concludes);
    found = !moves.empty() && !state.clash() && !isContradiction(moves.front().concludes);
    std::ranges::move(moves, std::back_inserter(all));
  }
  return all;
}

}  // namespace

Marker::Marker(const Practice& practice, const Tutor& tutor)
    : practice_(practice),
      tutor_(tutor),
      before_(practice.path.puzzle),
      solution_(tutor.solutionsOf(practice.path.puzzle).examples.at(0)) {}

Grade Marker::grade(Facts marks) {
  std::erase_if(marks, [&](const Fact& mark) { return before_.knows(mark); });
  if (marks.empty()) return {Grade::Kind::Blank};
  Facts mistakes;
  for (const Fact& mark : marks) {
    if (!solution_.satisfies(mark) && std::ranges::count(mistakes, mark) == 0) mistakes.push_back(mark);
  }
  if (!mistakes.empty()) return {Grade::Kind::Wrong, std::move(mistakes)};
  State after = before_;
  after.apply(marks);
  const bool right = provesAnyTruth(practice_.step().technique) || isShownBy(practice_.moves, after) ||
                     isShownBy(findings(), after);
  return {right ? Grade::Kind::Right : Grade::Kind::Elsewhere};
}

const Moves& Marker::findings() {
  if (!findings_) {
    const Technique& technique = tutor_.technique(practice_.step().technique);
    findings_ = technique.lookAhead ? whatIfsOfAnyLength(technique, practice_.puzzle, tutor_)
                                    : patternUsedAgain(technique, before_, tutor_);
  }
  return *findings_;
}

bool Marker::isShownBy(const Moves& moves, const State& after) const {
  const auto isShown = [&](const Fact& fact) { return after.knows(fact); };
  return std::ranges::any_of(moves, [&](const Move& move) {
    return std::ranges::any_of(progressOf(before_, move.concludes), isShown) ||
           std::ranges::any_of(strikesOf(before_, move.concludes), isShown);
  });
}

Facts strikesOf(const State& state, const Facts& concludes) {
  Facts strikes;
  for (const Fact& fact : concludes) {
    if (fact.kind != Fact::Kind::Digit) continue;
    for (const int digit : state.candidates(fact.a) - fact.allowedValues())
      strikes.push_back(Fact::digitNot(fact.a, {digit}));
  }
  return strikes;
}

Hint whyWrong(const Practice& practice, const Facts& mistakes, const Tutor& tutor) {
  const Facts suspects{mistakes.front()};
  return {Hint::Kind::Mistake,
          practice.puzzle,
          {Judgement::Verdict::Wrong, mistakes},
          refute(practice.puzzle, suspects, mistakes, tutor),
          suspects};
}

}  // namespace dueldoku
