// Seeded random positions, most of them ambiguous, against the plain enumerator.
#include <algorithm>

#include "catch.hpp"
#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "enumerator.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

constexpr std::size_t kMostSolutions = 3000;

/// A sight line, count or cage that the solution keeps.
Fact randomClueOf(const Solution& solution, std::mt19937& random) {
  while (true) {
    const ClueKind* kind = clueKinds()[random() % clueKinds().size()];
    const Cell cell = static_cast<Cell>(random() % solution.digits.size());
    Fact clue{.kind = Fact::Kind::Clue, .a = cell, .cells = {cell}, .clueKind = kind};
    if (kind->form == ClueKind::Form::CellAndBearings)
      clue.values = {static_cast<int>(random() % 8), static_cast<int>(random() % 8)};
    if (kind->form == ClueKind::Form::CellsAndTotal) {
      clue.cells |= solution.grid().around({cell}) & CellSet::atLeast(cell) & CellSet::fromBits(random());
      int total = 0;
      for (const Cell each : clue.cells) total += solution.digits[each];
      clue.values = {total};
    }
    if (solution.satisfies(clue)) return clue;
  }
}

/// Clues are added until the solutions are few enough to list. A lie may leave none.
std::pair<Puzzle, std::vector<Solution>> randomPosition(int size, unsigned seed, bool withLie) {
  std::mt19937 random(seed);
  const Solution solution = randomSolution(size, random);
  Puzzle puzzle = puzzleOf(size, "");
  for (const Cell cell : size > 4 ? CellSet{0, size + 1, 2 * size + 2} : CellSet{}) {
    puzzle.clues.push_back(Fact::digitIs(cell, solution.digits[cell]));
  }
  if (withLie) puzzle.clues.push_back(randomFactOf(randomSolution(size, random), random));
  for (std::size_t count = size + seed % (2 * size);; count += 2) {
    while (puzzle.clues.size() < count + 3) {
      const bool otherClue = seed % 3 == 1 && random() % 2 == 0;
      const Fact fact = otherClue ? randomClueOf(solution, random) : randomFactOf(solution, random);
      const auto rival = [&](const Fact& clue) {
        return clue.kind == Fact::Kind::Score && fact.kind == clue.kind && fact.a == clue.a;
      };
      if (std::none_of(puzzle.clues.begin(), puzzle.clues.end(), rival)) puzzle.clues.push_back(fact);
    }
    std::vector<Solution> solutions = enumerate(size, puzzle.clues, kMostSolutions);
    if (solutions.size() < kMostSolutions) return {puzzle, solutions};
  }
}

bool holdsInAll(const Facts& facts, const std::vector<Solution>& solutions) {
  return std::all_of(solutions.begin(), solutions.end(), [&](const Solution& solution) {
    return std::all_of(facts.begin(), facts.end(),
                       [&](const Fact& fact) { return solution.satisfies(fact); });
  });
}

/// The move as a step: its premises are known, suffice for the technique, and have words in every language.
Step checkedStep(const Puzzle& puzzle, const State& state, const Move& move) {
  static const Language kGerman = Language::builtIn("de");
  Justifier justifier(puzzle.board);
  Walkthrough walk;
  walk.puzzle = puzzle;
  walk.steps = {
      justifier.justify({*move.technique, move.site, move.concludes, move.difficulty}, state).value()};
  INFO("because " << textOf(walk.steps.front().because, state.grid()));
  REQUIRE(state.knows(walk.steps.front().because));
  narrate(walk, kGerman);
  narrate(walk, english());
  REQUIRE(walk.steps.front().wording.text.ends_with('.'));
  return walk.steps.front();
}

/// Makes random moves to the end, and checks every move on offer along the way.
void wander(int size, unsigned seed, bool withLie, bool provePremises) {
  const auto [puzzle, solutions] = randomPosition(size, seed, withLie);
  INFO("seed " << seed << ": " << textOf(puzzle.clues, puzzle.board.grid()));
  std::mt19937 random(seed);
  for (State state(puzzle); !state.clash();) {
    Moves all;
    for (const Technique& technique : catalogue()) {
      const Moves moves =
          technique.examine && appliesTo(technique, puzzle.board) ? movesOf(technique, state) : Moves{};
      for (const Move& move : moves) {
        INFO(technique.name << " concludes " << textOf(move.concludes, state.grid()));
        REQUIRE(holdsInAll(move.concludes, solutions));
      }
      if (!moves.empty()) all.push_back(moves[random() % moves.size()]);
    }
    if (all.empty()) return;
    const Move& move = all[random() % all.size()];
    INFO(move.technique->name << " concludes " << textOf(move.concludes, state.grid()));
    const Step step = checkedStep(puzzle, state, move);
    if (provePremises) REQUIRE(holdsInAll(step.concludes, enumerate(size, step.because, 1000000)));
    if (isContradiction(move.concludes)) return;
    state.apply(move.concludes);
  }
  REQUIRE(solutions.empty());
}

}  // namespace

TEST_CASE("the enumerator finds the known number of 4x4 partitions") {
  std::vector<std::vector<int>> partitions;
  for (const Solution& solution : enumerate(4, {Fact::digitIs(0, 1)}, 1000000))
    partitions.push_back(solution.regions);
  partitions.erase(std::unique(partitions.begin(), partitions.end()), partitions.end());
  // Of the 117 tilings of a 4x4 square by tetrominoes, 109 can be filled.
  CHECK(partitions.size() == 109);
}

TEST_CASE("no technique removes anything that a solution of a 4x4 position has") {
  for (unsigned seed = 1; seed <= 150; ++seed) wander(4, seed, seed % 4 == 0, false);
}

TEST_CASE("no technique removes anything that a solution of a 5x5 position has", "[slow]") {
  for (unsigned seed = 1; seed <= 250; ++seed) wander(5, seed, seed % 4 == 0, false);
}

TEST_CASE("the premises of each step alone force its conclusion", "[slow]") {
  for (unsigned seed = 1000; seed <= 1300; ++seed) wander(4, seed, seed % 4 == 0, true);
}

TEST_CASE("a solve, what-ifs included, ends as the enumerator says") {
  for (unsigned seed = 2000; seed <= 2120; ++seed) {
    const auto [puzzle, solutions] = randomPosition(4, seed, seed % 2 == 0);
    INFO("seed " << seed << ": " << textOf(puzzle.clues, puzzle.board.grid()));
    const std::size_t count = std::min<std::size_t>(solutions.size(), 2);
    CHECK(exact::findSolutions(puzzle).examples.size() == count);
    const Walkthrough walk = walkOf(puzzle);
    CHECK(walk.status == std::array{Status::NoSolution, Status::Solved, Status::ManySolutions}.at(count));
    for (const Step& step : walk.steps) CHECK(holdsInAll(step.concludes, solutions));
  }
}

}  // namespace dueldoku::test
