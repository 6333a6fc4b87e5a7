// Counting solutions, and what a setter is told about them.
#include <algorithm>

#include "catch.hpp"
#include "dueldoku/setter/check_report.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

SolutionCount countWithout(Puzzle puzzle, std::size_t index) {
  puzzle.clues.erase(puzzle.clues.begin() + static_cast<std::ptrdiff_t>(index));
  return exact::findSolutions(puzzle).count;
}

Diagnosis diagnosisOf(const Puzzle& puzzle, bool findSpareClues) {
  return diagnose(puzzle, exact::findSolutions(puzzle), findSpareClues);
}

}  // namespace

TEST_CASE("a conflict cannot hold and has no clue to spare") {
  Puzzle puzzle = corpus("no-solution").front();
  const Diagnosis diagnosis = diagnosisOf(puzzle, false);
  REQUIRE(diagnosis.solutions.count == SolutionCount::None);
  const CheckReport report = reportOn(puzzle, diagnosis, catalogue(), english(), {});
  CHECK(isContradiction(report.contradiction.value().steps.back().concludes));
  CHECK(contains(writeCheckText(report, english(), {}), "The contradiction"));
  puzzle.clues = diagnosis.conflict.clues;
  CHECK(exact::findSolutions(puzzle).count == SolutionCount::None);
  for (std::size_t index = 0; index < puzzle.clues.size(); ++index)
    CHECK(countWithout(puzzle, index) != SolutionCount::None);
}

TEST_CASE("two solutions come with clues that tell them apart") {
  const Puzzle puzzle = corpus("many-solutions").front();
  const Diagnosis diagnosis = diagnosisOf(puzzle, false);
  REQUIRE(diagnosis.solutions.count == SolutionCount::Many);
  const std::vector<Solution>& examples = diagnosis.solutions.examples;
  for (const int kept : {0, 1}) {
    CHECK(examples[kept].solves(puzzle));
    CHECK_FALSE(diagnosis.tellingClues[kept].empty());
    for (const Fact& clue : diagnosis.tellingClues[kept])
      CHECK((examples[kept].satisfies(clue) && !examples[1 - kept].satisfies(clue)));
  }
  CHECK(contains(writeCheckText({puzzle, diagnosis}, english(), {}), "*"));
}

TEST_CASE("grids that differ only in their regions are two solutions") {
  const std::string digits = "r1c1=1 r1c2=2 r1c3=3 r2c1=3 r2c2=4 r2c3=1 r3c1=2 r3c2=1 r3c3=4";
  CHECK(exact::findSolutions(puzzleOf(4, digits, "chaos")).count == SolutionCount::Many);
  CHECK(exact::findSolutions(puzzleOf(4, digits, "classic")).count == SolutionCount::One);
}

TEST_CASE("the spare clues are those that can each go alone") {
  Puzzle puzzle = corpus("direct-4x4").front();
  puzzle.clues.push_back(Fact::digitIs(0, puzzle.statedDigits[0]));
  const Facts spare = diagnosisOf(puzzle, true).spare.value().clues;
  CHECK_FALSE(spare.empty());
  for (std::size_t index = 0; index < puzzle.clues.size(); ++index) {
    const bool listed = std::find(spare.begin(), spare.end(), puzzle.clues[index]) != spare.end();
    CHECK(listed == (countWithout(puzzle, index) == SolutionCount::One));
  }
}

TEST_CASE("a stated solution that differs is reported") {
  Puzzle puzzle = corpus("direct-4x4").front();
  CHECK_FALSE(diagnosisOf(puzzle, false).statedDiffers);
  std::swap(puzzle.statedDigits[0], puzzle.statedDigits[1]);
  CHECK(diagnosisOf(puzzle, false).statedDiffers);
}

TEST_CASE("a setter's first draft gets an answer", "[slow]") {
  CHECK(diagnosisOf(puzzleOf(9, "r1c1>r1c2 r5c5<>r6c5 score(r9c9)=+3"), false).solutions.count ==
        SolutionCount::Many);
  const Puzzle broken = puzzleOf(9, "r1c1>r1c2 r5c5<>r6c5 score(r9c9)=+4");
  CHECK(textOf(diagnosisOf(broken, false).conflict.clues, broken.board.grid()) == "score(r9c9)=+4");
}

TEST_CASE("a search that reaches its limit says unknown") {
  CHECK(exact::findSolutions(corpus("hard-6x6").front(), {1}).count == SolutionCount::Unknown);
}

}  // namespace dueldoku::test
