// The rules, on their worked example, and the bookkeeping of the state.
#include "catch.hpp"
#include "dueldoku/engine/exact/proof.hpp"
#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/solution_code.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

Solution workedExample() {
  const Grid& grid = Grid::ofSize(5);
  return {5, readDigits("31524 45231 53412 12345 24153", grid),
          readRegions("AABBC AAABC DDBBC DEEEC DDEEC", grid)};
}

bool follows(const std::string& known, const std::string& fact) {
  const Puzzle puzzle = puzzleOf(6, known);
  return State(puzzle).knows(factsOf(fact, puzzle.board));
}

}  // namespace

TEST_CASE("the worked example's duels give r3c3 a score of -1") {
  const Solution solution = workedExample();
  const Cell cell = solution.grid().cellAt(2, 2);
  CHECK(solution.solves(puzzleOf(5, "r3c3<r3c2 r3c3>r2c3 r3c3<>r4c3 r3c3~r3c4 score(r3c3)=-1")));
  CHECK(solution.points({cell, cell - 1}) == -2);
  CHECK(solution.points({cell, cell - 5}) == +1);
  CHECK(solution.points({cell, cell + 5}) == 0);
  CHECK(solution.points({cell, cell + 1}) == 0);
  CHECK_FALSE(solution.solves(puzzleOf(5, "score(r3c3)=0")));
}

TEST_CASE("a run stops at the first border even if its region comes back") {
  const Solution solution = workedExample();
  // Column 3 is B A B E E: the run up from r3c3 is that cell alone.
  CHECK(solution.run({12, 17}) == std::vector{12});
}

TEST_CASE("the exact solver and the techniques agree with the worked example") {
  const Solution solution = workedExample();
  Puzzle puzzle = puzzleOf(5, "");
  puzzle.clues = solution.trueClues(puzzle.board);
  std::erase_if(puzzle.clues, [](const Fact& clue) { return clue.places() && clue.a > 4; });
  const Facts duels = factsOf("points(r3c3,r3c2)=-2 points(r3c3,r2c3)=+1 r3c3<>r4c3", puzzle.board);
  CHECK(exact::prove(puzzle.board, puzzle.clues, duels, {}, {}).result == exact::Proof::Result::Proved);
  CHECK(walkOf(puzzle).solution == solution);
}

TEST_CASE("the solution code marks each border") {
  const Solution solution = workedExample();
  CHECK(solutionCode(solution, readLines({"r3", "C3"}, solution.grid())) == "53-41-2,5-2-4-31");
  CHECK_THROWS(readLines({"r6"}, solution.grid()));
}

TEST_CASE("bookkeeping needs no step") {
  CHECK(follows("r1c1=5 r1c1~r3c3", "r1c6!=5 r6c1!=5 r3c3!=5"));
  CHECK(follows("r1c1~r1c2 r1c2~r2c2", "r1c1~r2c2"));
  CHECK(follows("r1c1~r1c2 r2c1~r2c2 r1c1|r2c1", "r1c2|r2c2"));
  CHECK(follows("r1c1~r1c2", "points(r1c1,r1c2)=0 r1c1!<>r1c2"));
  CHECK(follows("points(r1c2,r1c3)=+2", "r1c2|r1c3 points(r1c3,r1c2)=-2 r1c2>r1c3"));
  CHECK(follows("", "points(r1c1,r1c2)!={-2,+6}"));
}

TEST_CASE("everything else is a step") {
  CHECK_FALSE(follows("r1c1!={1,2,3,4,5}", "r1c2!=6"));
  CHECK_FALSE(follows("r1c1=5 r2c2=5", "r1c1|r2c2"));
  CHECK_FALSE(follows("r1c1~r1c2 r1c2~r1c3 r1c3~r1c4 r1c4~r1c5 r1c5~r1c6", "r1c1|r2c1"));
  CHECK_FALSE(follows("points(r1c1,r1c2)=0 r1c1!<>r1c2", "r1c1~r1c2"));
}

TEST_CASE("a later note that says more stands in for an earlier one") {
  const Puzzle puzzle = puzzleOf(6, "");
  State state(puzzle);
  Ledger ledger(state);
  const Facts notes = factsOf("r1c1!=1 r1c1!={1,2}", puzzle.board);
  for (const int step : {0, 1}) ledger.record(step, std::span(notes).subspan(step, 1));
  state.apply(notes);
  const std::vector<Support> supports = ledger.supportOf(notes[1], state, 2);
  REQUIRE(supports.size() == 2);
  CHECK((supports[0].step == 1 && supports[1].step == 1));
}

}  // namespace dueldoku::test
