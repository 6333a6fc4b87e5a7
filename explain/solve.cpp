#include "dueldoku/explain/solve.hpp"

#include <algorithm>

#include "dueldoku/engine/proof/trace.hpp"
#include "dueldoku/explain/path/draft.hpp"
#include "dueldoku/explain/path/editor.hpp"
#include "dueldoku/explain/words/narrator.hpp"

namespace dueldoku {
namespace {

/// The digits, candidates, joins and, if wanted, borders of a position.
Facts marksOf(const State& state, bool withBorders) {
  Facts marks;
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) {
    const int digit = state.digit(cell);
    marks.push_back(digit != 0 ? Fact::digitIs(cell, digit)
                               : Fact::digitNot(cell, state.grid().digits() - state.candidates(cell)));
    if (state.anchor(cell) != cell) marks.push_back(Fact::joined(state.anchor(cell), cell));
  }
  for (const Edge edge : state.grid().edges()) {
    if (withBorders && state.separate(edge.near, edge.far))
      marks.push_back(Fact::separate(edge.near, edge.far));
  }
  return marks;
}

Walkthrough tell(Draft draft, const Facts& goals, Editing editing, const Language& language) {
  Walkthrough& walk = draft.walk;
  const State start(walk.puzzle);
  const Steps traced = Tracer(walk.puzzle.board).trace(start, draft.moves, goals);
  walk.steps = editPath(draft.toolkit, start, traced, goals, editing);
  narrate(walk, language);
  return std::move(walk);
}

Walkthrough tellAll(Draft draft, const Language& language) {
  if (draft.walk.status == Status::NoSolution)
    return tell(std::move(draft), {Fact::contradiction()}, Editing::ToGoal, language);
  // In a solved grid, the steps that close each region draw whatever borders no argument needed.
  const bool closes = std::any_of(draft.toolkit.begin(), draft.toolkit.end(),
                                  [](const Technique* each) { return each->alwaysShown; });
  const Facts goals = marksOf(draft.end, draft.walk.status != Status::Solved || !closes);
  return tell(std::move(draft), goals, Editing::WholeSolve, language);
}

/// The digits and edges from which a reader can work out a sum or a duel that no step notes.
Facts groundsOf(const Fact& fact, const Solution& solution) {
  if (fact.concernsDuels() && !solution.isBorder(fact.edge())) return {Fact::joined(fact.a, fact.b)};
  Facts grounds;
  for (const Cell cell : fact.cells) grounds.push_back(Fact::digitIs(cell, solution.digits[cell]));
  if (fact.kind == Fact::Kind::Sum) return grounds;
  grounds.push_back(Fact::separate(fact.a, fact.b));
  for (const Edge side : {fact.edge(), fact.edge().reversed()}) {
    const std::vector<Cell> run = solution.run(side);
    for (const Cell cell : run)
      grounds.insert(grounds.end(),
                     {Fact::digitIs(cell, solution.digits[cell]), Fact::joined(side.near, cell)});
    if (static_cast<int>(run.size()) < solution.grid().room(side)) {
      grounds.push_back(Fact::separate(run.back(), run.back() + side.near - side.far));
    }
  }
  return grounds;
}

}  // namespace

Walkthrough walkThrough(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language,
                        const SolveOptions& options) {
  return tellAll(draftPath(puzzle, catalogue, options), language);
}

Walkthrough walkTo(const Fact& question, const Puzzle& puzzle, const Catalogue& catalogue,
                   const Language& language, const SolveOptions& options) {
  Draft draft = draftPath(puzzle, catalogue, options);
  Walkthrough& walk = draft.walk;
  Facts goals;
  for (const Fact& fact : {question, question.denial()}) {
    if (walk.status == Status::NoSolution) break;
    if (draft.end.knows(fact)) goals = {fact};
    if (goals.empty() && walk.solution && walk.solution->satisfies(fact))
      goals = groundsOf(fact, *walk.solution);
    if (goals.empty()) continue;
    walk.answer = fact;
    walk.status = Status::Stuck;
    walk.outOfWork = false;
    walk.solution.reset();
    walk.rating.reset();
    return tell(std::move(draft), goals, Editing::ToGoal, language);
  }
  return tellAll(std::move(draft), language);
}

}  // namespace dueldoku
