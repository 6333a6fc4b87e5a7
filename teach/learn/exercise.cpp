#include "dueldoku/teach/learn/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/learn/marker.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kChoiceCount = 4;
constexpr std::size_t kMostGroundwork = 3;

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
  if (!everyPencilMark && !restsOnPencilMarks(practice.step())) return marks;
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

/// A range that reaches an end of what is plausible is left open there, and so reads as "at least 4".
Fact allowingAsBound(const Fact& fact, Values values, const State& state) {
  const Values plausible = plausibleValues(fact, state);
  const Values possible = fact.possibleValues(state.grid());
  if (values.size() > 2 && values == (plausible & Values::between(values.min(), values.max()))) {
    if (values.max() == plausible.max()) values |= possible - Values::atMost(values.max());
    if (values.min() == plausible.min()) values |= possible & Values::atMost(values.min());
  }
  return fact.allowing(values);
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
      if (!moved.empty()) misses.push_back(allowingAsBound(right, moved, state));
    }
  }
  return misses;
}

/// The pairs of cells that lie as far apart as the fact's.
std::vector<Edge> pairsLike(const Fact& fact, const Grid& grid) {
  std::vector<Edge> pairs;
  for (Cell near = 0; near < grid.cellCount(); ++near) {
    for (Cell far = near + 1; far < grid.cellCount(); ++far) {
      if (grid.distance(near, far) == grid.distance(fact.a, fact.b)) pairs.push_back({near, far});
    }
  }
  return pairs;
}

/// Statements like the right one, about other lengths or totals, or the nearest edges.
Facts lookalikes(const Fact& right, const State& state) {
  Facts alike = isMeasure(right) ? nearMisses(right, state) : Facts{};
  std::vector<Edge> edges = right.b == kNoCell ? std::vector<Edge>{} : pairsLike(right, state.grid());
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
  if (isMeasure(right))
    right = allowingAsBound(right, right.allowedValues() & plausibleValues(right, state), state);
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

/// The premises that the grid cannot show, and how they came about if that is soon told.
std::string notesOn(const Practice& practice, const Tutor& tutor) {
  const Facts unseen = unseenPremises(practice);
  if (unseen.empty()) return "";
  const Grid& grid = practice.puzzle.board.grid();
  const Steps groundwork = groundworkOf(practice, tutor);
  if (groundwork.empty() || groundwork.size() > kMostGroundwork)
    return tutor.prose(say::message("task.notes").with("facts", sayFacts(unseen, grid)), grid);
  std::string notes = tutor.language.words("task.groundwork");
  int number = 0;
  for (const Step& step : groundwork) {
    // A later step may name an earlier one by its number.
    if (groundwork.size() > 1) notes += fmt::format(" ({})", ++number);
    notes.append(" ").append(step.wording.text);
  }
  return notes;
}

}  // namespace

bool restsOnPencilMarks(const Step& step) {
  return std::ranges::any_of(
      step.because, [](const Fact& fact) { return fact.kind == Fact::Kind::Digit && !fact.places(); });
}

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
  exercise.notes = notesOn(practice, tutor);
  return exercise;
}

}  // namespace dueldoku
