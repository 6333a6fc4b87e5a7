#include "dueldoku/teach/learn/exercise.hpp"

#include <algorithm>

#include "dueldoku/explain/words/fact_words.hpp"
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

bool isMeasure(const Fact& fact) { return fact.kind == Fact::Kind::Sum || fact.concernsRun(); }

/// The lengths or totals that the fact's cells could have, for all that one sees at a glance.
Values plausibleValues(const Fact& fact, const State& state) {
  const Grid& grid = state.grid();
  if (fact.kind == Fact::Kind::RunLength) return state.lengths(fact.a, fact.direction());
  if (fact.concernsRun()) return fact.possibleValues(grid) & state.notedTotals(fact.a, fact.direction());
  // Cells in one line or region differ, so each makes way for those before it.
  int least = 0;
  int most = 0;
  for (const Cell cell : fact.cells) {
    const int rivals = static_cast<int>(std::ranges::count_if(fact.cells.list(), [&](Cell other) {
      return other < cell && (grid.shareLine(other, cell) || state.joined(other, cell));
    }));
    least += 1 + rivals;
    most += grid.size() - rivals;
  }
  return Values::between(least, most) & state.totals(fact.cells);
}

/// The right statement with its numbers moved up or down, the nearest first.
Facts nearMisses(const Fact& right, const State& state) {
  const Values plausible = plausibleValues(right, state);
  Facts misses;
  for (int distance = 1; distance < state.grid().size(); ++distance) {
    for (const int shift : {distance, -distance}) {
      Values moved;
      for (const int value : plausible) {
        if (value > shift && value - shift <= plausible.max() && right.allowedValues().has(value - shift))
          moved.add(value);
      }
      if (!moved.empty()) misses.push_back(right.allowing(moved));
    }
  }
  return misses;
}

/// Statements like the right one, about other lengths or totals, or the nearest edges.
Facts lookalikes(const Fact& right, const State& state) {
  Facts alike = isMeasure(right) ? nearMisses(right, state) : Facts{};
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
Facts statements(const Practice& practice, const State& state, const Tutor& tutor) {
  Fact right = practice.step().concludes.front();
  // Said by what it rules out, it would stand out from the others.
  if (isMeasure(right)) right = right.allowing(right.allowedValues() & plausibleValues(right, state));
  Facts claims{right};
  const std::vector<Solution> solutions = tutor.solutionsOf(practice.path.puzzle).examples;
  for (const Fact& fact : lookalikes(right, state)) {
    const bool holds =
        std::ranges::any_of(solutions, [&](const Solution& each) { return each.satisfies(fact); });
    if (claims.size() < kChoiceCount && !holds && std::ranges::count(claims, fact) == 0)
      claims.push_back(fact);
  }
  return claims;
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

/// In the order of their words, so that the right one has no fixed place.
void offer(const std::vector<Phrase>& rightFirst, const Facts& claims, const Grid& grid, const Tutor& tutor,
           Exercise& exercise) {
  std::map<std::string, std::size_t> byWords;
  for (std::size_t index = 0; index < rightFirst.size(); ++index)
    byWords.emplace(tutor.prose(rightFirst[index], grid), index);
  for (const auto& [words, index] : byWords) {
    if (index == 0) exercise.rightChoice = static_cast<int>(exercise.choices.size());
    exercise.choices.push_back(words);
    if (!claims.empty()) exercise.claims.push_back(claims[index]);
  }
}

bool showsAFinding(const Moves& moves, const State& before, const State& after) {
  const auto isShown = [&](const Fact& fact) { return after.knows(fact); };
  return std::ranges::any_of(moves, [&](const Move& move) {
    return std::ranges::any_of(progressOf(before, move.concludes), isShown) ||
           std::ranges::any_of(strikesOf(before, move.concludes), isShown);
  });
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
    offer(scenes(practice, grid), {}, grid, tutor, exercise);
  } else if (!progress.empty()) {
    exercise.kind = progress.front().kind == Fact::Kind::Joined ? "join" : "border";
    if (progress.front().places()) exercise.kind = "digit";
  } else if (!strikes) {
    exercise.kind = "choose";
    const Facts claims = statements(practice, state, tutor);
    std::vector<Phrase> words;
    for (const Fact& claim : claims) words.push_back(sayFact(claim, grid));
    offer(words, claims, grid, tutor, exercise);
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
  // With enough nesting, a what-if proves whatever is true.
  const bool right = showsAFinding(practice.moves, before, after) ||
                     practice.step().technique == "nested-what-if" ||
                     showsAFinding(longerFindings(practice, tutor), before, after);
  return {right ? Grade::Kind::Right : Grade::Kind::Elsewhere};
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
