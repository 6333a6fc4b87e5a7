#include "dueldoku/teach/learn/exercise.hpp"

#include <algorithm>

#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/teach/hints/mistakes.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kChoiceCount = 4;

/// Each candidate that the conclusions take from a cell.
Facts strikesOf(const State& state, const Facts& concludes) {
  Facts strikes;
  for (const Fact& fact : concludes) {
    if (fact.kind != Fact::Kind::Digit) continue;
    for (const int digit : state.candidates(fact.a) - fact.allowedValues())
      strikes.push_back(Fact::digitNot(fact.a, {digit}));
  }
  return strikes;
}

/// Unless the task is to strike one, pencil marks are drawn only if the step uses some, and only where the
/// digits do not imply them, since they would spoil a single.
Facts drawnMarks(const Practice& practice, const State& state, bool everyPencilMark) {
  State drawn(practice.puzzle);
  Facts marks;
  const auto draw = [&](const Fact& fact) {
    if (drawn.knows(fact) && !fact.places()) return;
    drawn.apply(fact);
    marks.push_back(fact);
  };
  for (const Edge edge : state.grid().edges()) {
    if (state.joined(edge.near, edge.far)) draw(Fact::joined(edge.near, edge.far));
  }
  for (const Fact& mark : practice.puzzle.marks) {
    if (mark.lasting()) draw(mark);
  }
  for (const Edge edge : state.grid().edges()) {
    if (state.separate(edge.near, edge.far)) draw(Fact::separate(edge.near, edge.far));
  }
  const auto isPencilled = [](const Fact& fact) { return fact.kind == Fact::Kind::Digit && !fact.places(); };
  const Facts& because = practice.step().because;
  if (!everyPencilMark && std::none_of(because.begin(), because.end(), isPencilled)) return marks;
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) {
    const Values evident = everyPencilMark ? state.grid().digits() : drawn.candidates(cell);
    if (state.digit(cell) == 0 && state.candidates(cell) != evident) marks.push_back(pencilMark(state, cell));
  }
  return marks;
}

/// Statements like the right one, about other lengths or totals, or the nearest edges.
Facts lookalikes(const Fact& right, const State& state) {
  Facts alike;
  for (const int total : right.kind == Fact::Kind::Sum ? state.totals(right.cells) : Values{})
    alike.push_back(Fact::sumIn(right.cells, {total}));
  if (right.concernsRun()) {
    for (const int value : right.possibleValues(state.grid())) {
      if (!state.knows(right.striking({value}))) alike.push_back(right.allowing({value}));
    }
  }
  std::vector<Edge> edges = right.b == kNoCell ? std::vector<Edge>{} : state.grid().edges();
  const auto distance = [&](Edge edge) { return state.grid().distance(edge.near, right.a); };
  std::stable_sort(edges.begin(), edges.end(), [&](Edge a, Edge b) { return distance(a) < distance(b); });
  for (const Edge edge : edges) {
    Fact moved = right;
    moved.a = edge.near;
    moved.b = edge.far;
    if (!state.knows(moved.denial())) alike.push_back(moved);
  }
  // Beside the right statement its denial narrows the choice to two, so it comes last.
  alike.push_back(right.denial());
  return alike;
}

/// The right statement first, and then false ones.
std::vector<Phrase> statements(const Practice& practice, const State& state, const Tutor& tutor) {
  const Fact& right = practice.step().concludes.front();
  std::vector<Phrase> choices{sayFact(right, state.grid())};
  for (const Solution& solution : tutor.solutionsOf(practice.path.puzzle).examples) {
    for (const Fact& fact : lookalikes(right, state)) {
      if (choices.size() < kChoiceCount && !solution.satisfies(fact))
        choices.push_back(sayFact(fact, state.grid()));
    }
  }
  return choices;
}

/// First the line that holds most of the contradiction, and then the parallel lines that hold none.
std::vector<Phrase> scenes(const Practice& practice, const Grid& grid) {
  std::vector<Cell> cells;
  for (const Mark& mark : practice.step().witness)
    cells.insert(cells.end(), mark.cells.begin(), mark.cells.end());
  if (cells.empty()) cells = practice.step().because.front().mentions();
  const auto holds = [&](int line) {
    return std::count_if(cells.begin(), cells.end(), [&](Cell cell) {
      return grid.rowLine(cell) == line || grid.columnLine(cell) == line;
    });
  };
  const int row = grid.rowLine(cells.front());
  const int column = grid.columnLine(cells.front());
  const int right = holds(column) > holds(row) ? column : row;
  std::vector<Phrase> choices{say::line(grid, right)};
  for (int index = 0; index < grid.size(); ++index) {
    const int line = right - right % grid.size() + index;
    const auto isThere = [&](const Move& move) {
      return move.technique->sites == Sites::Houses && move.site == line;
    };
    if (holds(line) == 0 && std::none_of(practice.moves.begin(), practice.moves.end(), isThere))
      choices.push_back(say::line(grid, line));
  }
  return choices;
}

void offer(const std::vector<Phrase>& rightFirst, const Grid& grid, const Tutor& tutor, Exercise& exercise) {
  std::vector<std::string>& choices = exercise.choices;
  for (const Phrase& choice : rightFirst) {
    std::string words = tutor.prose(choice, grid);
    if (std::find(choices.begin(), choices.end(), words) == choices.end())
      choices.push_back(std::move(words));
  }
  const std::string right = choices.front();
  std::sort(choices.begin(), choices.end());
  exercise.rightChoice = static_cast<int>(std::find(choices.begin(), choices.end(), right) - choices.begin());
}

}  // namespace

Fact pencilMark(const State& state, Cell cell) {
  return Fact::digitNot(cell, state.grid().digits() - state.candidates(cell));
}

Exercise exerciseOf(const Practice& practice, const Tutor& tutor) {
  const State state(practice.path.puzzle);
  const Grid& grid = state.grid();
  const Facts& concludes = practice.step().concludes;
  const Facts progress = progressOf(state, concludes);
  const bool strikes = progress.empty() && !strikesOf(state, concludes).empty();
  Exercise exercise{"strike", "", "", drawnMarks(practice, state, strikes)};
  if (isContradiction(concludes)) {
    exercise.kind = "contradiction";
    offer(scenes(practice, grid), grid, tutor, exercise);
  } else if (!progress.empty()) {
    exercise.kind = progress.front().kind == Fact::Kind::Joined ? "join" : "border";
    if (progress.front().places()) exercise.kind = "digit";
  } else if (!strikes) {
    exercise.kind = "choose";
    offer(statements(practice, state, tutor), grid, tutor, exercise);
  }
  exercise.task = tutor.language.words(say::message(std::string("task.").append(exercise.kind)));
  if (const Facts unseen = unseenPremises(practice); !unseen.empty())
    exercise.notes = tutor.prose(say::message("task.notes").with("facts", sayFacts(unseen, grid)), grid);
  return exercise;
}

Grade gradeOf(const Practice& practice, Facts marks, const Tutor& tutor) {
  const State before(practice.path.puzzle);
  std::erase_if(marks, [&](const Fact& mark) { return before.knows(mark); });
  if (marks.empty()) return {Grade::Kind::Blank};
  Puzzle answered = practice.path.puzzle;
  answered.marks = std::move(marks);
  if (Judgement judgement = judgeMarks(answered, tutor); !judgement.mistakes.empty())
    return {Grade::Kind::Wrong, std::move(judgement.mistakes)};
  const State after(withMarksAsClues(answered));
  for (const Move& move : practice.moves) {
    Facts wanted = progressOf(before, move.concludes);
    if (wanted.empty()) wanted = strikesOf(before, move.concludes);
    if (std::any_of(wanted.begin(), wanted.end(), [&](const Fact& fact) { return after.knows(fact); }))
      return {Grade::Kind::Right};
  }
  return {Grade::Kind::Elsewhere};
}

}  // namespace dueldoku
