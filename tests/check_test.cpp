// Counting solutions, and what a setter is told about them.
#include <algorithm>

#include "catch.hpp"
#include "dueldoku/engine/exact/layout_search.hpp"
#include "dueldoku/setter/check_report.hpp"
#include "dueldoku/setter/counting.hpp"
#include "dueldoku/setter/generate/annealer.hpp"
#include "dueldoku/setter/generate/dice.hpp"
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

TEST_CASE("the annealer finds only solutions") {
  for (const char* file : {"direct-4x4", "direct-5x5", "direct-7x7"}) {
    Puzzle draft = corpus(file).front();
    const Solution stated{draft.board.size, draft.statedDigits, inReadingOrder(draft.statedRegions)};
    const Facts all = stated.trueClues(draft.board);
    draft.clues = {Fact::pointsNot({1, 0}, {stated.points({1, 0}) + 1}),
                   stated.isBorder({0, 1}) ? Fact::separate(1, 0) : Fact::joined(1, 0)};
    for (std::size_t index = 0; index < all.size(); index += 17) draft.clues.push_back(all[index]);
    REQUIRE(exact::EdgeClues::suffice(draft));
    CHECK(Annealer(draft).search(20'000'000).value().solves(draft));
  }
  CHECK_FALSE(Annealer(corpus("no-solution").front()).search(200'000));
  CHECK_FALSE(Annealer(puzzleOf(7, "r1c1=1 r1c1=2")).search(200'000));
  CHECK_FALSE(exact::EdgeClues::suffice(puzzleOf(9, "r1c1~r3c3")));
}

TEST_CASE("proposed layouts are new, whole, and leave each clue possible") {
  const Puzzle draft = puzzleOf(7, "r1c1>r1c2 r4c4<>r5c4 score(r7c7)=+3 r2c2=5 r3c3=5");
  const Grid& grid = draft.board.grid();
  exact::LayoutSearch search(draft, classicBoxes(7));
  std::set<std::vector<int>> layouts;
  for (int round = 0; round < 200 && layouts.size() < 10; ++round) {
    const std::optional<std::vector<int>> regions = search.search();
    if (!regions) continue;
    CHECK(layouts.insert(*regions).second);
    const Solution layout{7, {}, *regions};
    for (int region = 0; region < 7; ++region) CHECK(std::ranges::count(*regions, region) == 7);
    CHECK(layout.isBorder({0, 1}));
    CHECK((*regions)[grid.cellAt(1, 1)] != (*regions)[grid.cellAt(2, 2)]);
    const Edge tie{grid.cellAt(3, 3), grid.cellAt(4, 3)};
    CHECK(layout.run(tie).size() + layout.run(tie.reversed()).size() > 2);
  }
  CHECK(layouts.size() == 10);
}

TEST_CASE("9x9 drafts with 28 clues have their verdicts within a small limit", "[slow]") {
  int tried = 0;
  for (Puzzle draft : corpus("direct-9x9")) {
    if (++tried > 4) break;
    draft.statedDigits.clear();
    draft.statedRegions.clear();
    Dice(1, 0).shuffle(draft.clues);
    draft.clues.resize(28);
    const exact::Solutions solutions = solutionsAfterLogic(draft, catalogue(), {40'000});
    REQUIRE(solutions.count == SolutionCount::Many);
    for (const Solution& example : solutions.examples) CHECK(example.solves(draft));
    CHECK_FALSE(solutions.examples[0] == solutions.examples[1]);
  }
}

TEST_CASE("a sparse 9x9 has its verdict within a small limit, whatever answer it states") {
  Puzzle draft = corpus("direct-9x9").front();
  draft.clues.resize(10);
  for (int round = 0; round < 3; ++round) {
    const exact::Solutions solutions = solutionsAfterLogic(draft, catalogue(), {8000});
    REQUIRE(solutions.count == SolutionCount::Many);
    CHECK(solutions.examples[0].solves(draft));
    CHECK(solutions.examples[1].solves(draft));
    CHECK_FALSE(solutions.examples[0] == solutions.examples[1]);
    // First a grid that breaks clues, and then one that breaks the rules.
    for (int& digit : draft.statedDigits) digit = round == 0 ? 10 - digit : 1;
  }
}

TEST_CASE("a rough conflict has no solution, and is pared down to one with no clue to spare") {
  Puzzle puzzle = puzzleOf(9, "r5c5<>r6c5 r1c1>r1c2 score(r7c2)=+2 r1c1>r2c1 r4c4=3");
  const std::optional<Facts> rough = roughConflict(puzzle, catalogue());
  CHECK(textOf(rough.value(), puzzle.board.grid()) == "r1c1>r1c2 r1c1>r2c1");
  for (const Facts& suspects : {rough.value(), puzzle.clues})
    CHECK(diagnose(puzzle, {SolutionCount::None}, false, {}, suspects).conflict.clues == rough.value());
  CHECK_FALSE(roughConflict(corpus("direct-4x4").front(), catalogue()));
}

TEST_CASE("a conflict on a sparse 9x9 keeps just the clues without which there is a solution", "[slow]") {
  const std::string conflict =
      "r6c3>r7c3 r6c4<r7c4 r6c5>r7c5 r7c6>r8c6 r7c8<r8c8 r8c6>r9c6 "
      "r8c8>r8c9 r8c8<r9c8 r9c2<r9c3 r9c4<r9c5 score(r8c6)=-2";
  const Puzzle puzzle = puzzleOf(9, conflict + " r1c8>r1c9");
  const ClueList least = leastConflict(puzzle, {}, &catalogue());
  CHECK(least.complete);
  CHECK(textOf(least.clues, puzzle.board.grid()) == conflict);
  CHECK_FALSE(leastConflict(puzzle, {1}, nullptr).complete);
}

TEST_CASE("no rough conflict has a solution", "[slow]") {
  int found = 0;
  for (Puzzle puzzle : corpus("no-solution")) {
    if (puzzle.board.size > 6) continue;
    const std::optional<Facts> rough = roughConflict(puzzle, catalogue());
    if (!rough) continue;
    ++found;
    puzzle.clues = *rough;
    CHECK(exact::findSolutions(puzzle).count == SolutionCount::None);
  }
  CHECK(found >= 4);
}

TEST_CASE("the verdict comes before its explanation, or alone") {
  const Puzzle puzzle = corpus("no-solution").front();
  CHECK(writeCheckVerdict(puzzle, SolutionCount::None, english(), {}) == puzzle.title + ": No solution.\n");
  CHECK(writeVerdictJson(puzzle, SolutionCount::None).ends_with(R"("solutions":"none"})"));
}

TEST_CASE("a search that reaches its limit says unknown") {
  CHECK(exact::findSolutions(corpus("hard-6x6").front(), {1}).count == SolutionCount::Unknown);
}

}  // namespace dueldoku::test
