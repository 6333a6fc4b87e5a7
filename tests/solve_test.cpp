// Whole solves: how they end, their what-ifs, their limits and their ratings.
#include "dueldoku/explain/solve.hpp"

#include <algorithm>
#include <set>

#include "catch.hpp"
#include "dueldoku/engine/exact/verify.hpp"
#include "dueldoku/explain/plan/dependencies.hpp"
#include "dueldoku/rating/rating.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

int whatIfCount(const Walkthrough& walk) {
  return static_cast<int>(std::count_if(walk.steps.begin(), walk.steps.end(),
                                        [](const Step& step) { return !step.cases.empty(); }));
}

void checkSolved(const Walkthrough& walk) {
  INFO(walk.puzzle.title);
  REQUIRE(walk.status == Status::Solved);
  CHECK(agreesWithStated(walk.solution.value(), walk.puzzle));
  for (const Step& step : walk.steps) {
    for (const Fact& fact : step.concludes) CHECK(walk.solution.value().satisfies(fact));
  }
}

Puzzle needingWhatIf() { return corpus("hard-6x6").front(); }

}  // namespace

TEST_CASE("the direct puzzles are solved with no what-if and without the exact solver") {
  for (const char* name : {"direct-4x4", "direct-5x5", "direct-6x6", "direct-7x7"}) {
    for (const Puzzle& puzzle : corpus(name)) {
      SolveOptions options;
      options.countSolutions = [](const State& /*known*/) -> SolutionCount {
        throw std::logic_error("the exact solver was asked");
      };
      const Walkthrough walk = walkThrough(puzzle, catalogue(), english(), options);
      checkSolved(walk);
      CHECK(whatIfCount(walk) == 0);
    }
  }
}

TEST_CASE("no technique sees the stated solution") {
  Puzzle puzzle = modelPuzzle();
  const Walkthrough honest = walkOf(puzzle);
  std::reverse(puzzle.statedDigits.begin(), puzzle.statedDigits.end());
  const Walkthrough misled = walkOf(puzzle);
  CHECK(misled.solution == honest.solution);
  CHECK(misled.steps.size() == honest.steps.size());
  CHECK_FALSE(agreesWithStated(misled.solution.value(), puzzle));
}

TEST_CASE("the hard puzzles are finished with few what-ifs", "[slow]") {
  std::vector<int> counts;
  for (const Puzzle& puzzle : corpus("hard-6x6")) {
    const Walkthrough walk = walkOf(puzzle);
    checkSolved(walk);
    counts.push_back(whatIfCount(walk));
  }
  std::sort(counts.begin(), counts.end());
  CHECK(counts[counts.size() / 2] <= 6);
}

TEST_CASE("most tricky puzzles need no what-if", "[slow]") {
  const std::vector<Puzzle> puzzles = corpus("tricky-6x6");
  const auto isDirect = [](const Puzzle& puzzle) { return whatIfCount(walkOf(puzzle)) == 0; };
  CHECK(2 * std::ranges::count_if(puzzles, isDirect) > std::ssize(puzzles));
}

TEST_CASE("a case split that serves several conclusions is told once") {
  const Walkthrough walk = walkOf(corpus("hard-6x6").at(12));
  std::vector<Facts> splits;
  for (const Step& step : walk.steps) {
    if (step.cases.size() < 2) continue;
    const Facts suppositions{step.cases.front().suppose, step.cases.back().suppose};
    CHECK(std::ranges::count(splits, suppositions) == 0);
    splits.push_back(suppositions);
  }
  CHECK(std::ranges::any_of(
      walk.steps, [](const Step& step) { return step.cases.size() > 1 && step.concludes.size() > 1; }));
}

TEST_CASE("what-ifs nest where nothing less will do") {
  // With little more than the techniques that name a contradiction, even a small puzzle needs them.
  const std::set<std::string> kept{
      "clash",           "naked-single",   "full-region",  "one-way-out",   "just-enough-room",
      "link-pieces",     "run-must-grow",  "points-bound", "no-tie",        "no-equal-sums",
      "score-remainder", "points-fix-run", "what-if",      "nested-what-if"};
  Catalogue weak = catalogue();
  std::erase_if(weak, [&](const Technique& each) { return !kept.contains(each.name); });
  bool nested = false;
  for (const Puzzle& puzzle : corpus("direct-5x5")) {
    const Walkthrough walk = walkThrough(puzzle, weak, english());
    checkSolved(walk);
    const auto nests = [](const Step& step) { return step.technique == "nested-what-if"; };
    if (std::none_of(walk.steps.begin(), walk.steps.end(), nests)) continue;
    CHECK(exact::verify(walk).passed());
    nested = true;
    break;
  }
  CHECK(nested);
}

TEST_CASE("what-ifs can be capped or forbidden") {
  const Walkthrough none = walkOf(needingWhatIf(), {0});
  CHECK(none.status == Status::Stuck);
  CHECK(whatIfCount(none) == 0);
  CHECK_FALSE(none.rating);
  CHECK_FALSE(walkOf(needingWhatIf(), {1}).outOfWork);
  const Walkthrough capped = walkOf(corpus("tricky-6x6")[1], {2});
  CHECK(whatIfCount(capped) > 0);
  for (const Step& step : capped.steps) CHECK(innerStepCount(step) <= 2);
}

TEST_CASE("the search for a what-if stops at its work limit and says so") {
  const Walkthrough walk = walkOf(needingWhatIf(), {kEndless, 1000});
  CHECK(walk.status == Status::Stuck);
  CHECK(walk.outOfWork);
}

TEST_CASE("a puzzle with no solution ends in a contradiction") {
  for (const Puzzle& puzzle : corpus("no-solution")) {
    const Walkthrough walk = walkOf(puzzle);
    CHECK(walk.status == Status::NoSolution);
    CHECK(isContradiction(walk.steps.back().concludes));
  }
  CHECK(walkOf(puzzleOf(4, "r1c1=1 r1c4=1", "classic")).steps.back().wording.text ==
        "Now r1c1 and r1c4 are both 1, in row 1.");
}

TEST_CASE("a full grid that breaks a clue is no solution") {
  Puzzle puzzle = modelPuzzle();
  const Solution solution = walkOf(puzzle).solution.value();
  puzzle.clues = solution.trueClues(puzzle.board);
  const auto score = std::find_if(puzzle.clues.begin(), puzzle.clues.end(), [](const Fact& clue) {
    return clue.kind == Fact::Kind::Score && clue.a == 14;
  });
  *score = Fact::score(14, solution.score(14) + 1);
  CHECK(walkOf(puzzle).status == Status::NoSolution);
}

TEST_CASE("an ambiguous puzzle stops at its first stall") {
  const Walkthrough walk = walkOf(corpus("many-solutions").front());
  CHECK(walk.status == Status::ManySolutions);
  CHECK(whatIfCount(walk) == 0);
  CHECK_FALSE(walk.steps.empty());
}

TEST_CASE("chaos, jigsaw and classic run on the same state") {
  Puzzle chaos = modelPuzzle();
  const Solution solution = walkOf(chaos).solution.value();
  chaos.board.rules = Rules::Chaos;
  chaos.clues = solution.trueClues(chaos.board);
  std::erase_if(chaos.clues, [](const Fact& clue) { return clue.places() && clue.a < 6; });
  CHECK(walkOf(chaos).solution == solution);

  Puzzle jigsaw = chaos;
  jigsaw.board = {Rules::Jigsaw, 6, solution.regions};
  std::erase_if(jigsaw.clues, [](const Fact& clue) { return !clue.places(); });
  CHECK(walkOf(jigsaw).solution == solution);

  Puzzle classic = puzzleOf(16, "", "classic");
  for (Cell cell = 0; cell < 256; ++cell) {
    if (cell % 3 != 0)
      classic.clues.push_back(Fact::digitIs(cell, (cell / 16 * 4 + cell / 64 + cell) % 16 + 1));
  }
  CHECK(walkOf(classic).solution.value().solves(classic));
}

TEST_CASE("the rating is the lowest cap under which the puzzle is solved") {
  const Puzzle puzzle = modelPuzzle();
  const Difficulty rating = rate(puzzle, catalogue()).rating.value().hardest;
  const auto fillsUnder = [&](Difficulty cap) {
    Pipeline pipeline(toolkitFor(catalogue(), puzzle.board), State(puzzle));
    for (Moves moves; makeRound(pipeline, cap, moves);) {
    }
    return pipeline.state().filled();
  };
  CHECK(fillsUnder(rating));
  CHECK_FALSE(fillsUnder(rating - 1));
}

TEST_CASE("why gives only the steps to one fact, or to its denial") {
  const Puzzle puzzle = modelPuzzle();
  const auto ask = [&](const std::string& fact) {
    return walkTo(factsOf(fact, puzzle.board).front(), puzzle, catalogue(), english());
  };
  CHECK(ask("r2c3~r3c3").steps.size() == 1);
  CHECK(textOf({ask("r2c3|r3c3").answer.value()}, puzzle.board.grid()) == "r2c3~r3c3");
  CHECK(ask("r1c3<>r2c3").steps.empty());
  CHECK(textOf({ask("sum(r1c1,r6c6)=3").answer.value()}, puzzle.board.grid()) == "sum(r1c1,r6c6)=3");

  const Walkthrough walk = ask("r1c3=5");
  const Dependencies dependencies(State(puzzle), walk.steps);
  const std::vector<bool> needed = dependencies.neededFor(dependencies.suppliersOf({walk.answer.value()}));
  CHECK(std::count(needed.begin(), needed.end(), false) == 0);
  CHECK(exact::verify(walk).passed());
}

TEST_CASE("a distant join does not hide a step that the rating took") {
  const std::vector<Puzzle> puzzles = corpus("direct-9x9");
  const Walkthrough walk = walkOf(*std::ranges::find(puzzles, "direct-9x9-11-4", &Puzzle::title));
  for (const Step& step : walk.steps) CHECK(step.difficulty <= walk.rating->hardest);
}

}  // namespace dueldoku::test
