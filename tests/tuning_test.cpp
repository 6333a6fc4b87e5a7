// Tuning changes no result: each shortcut against the long way round.
#include <algorithm>
#include <future>
#include <random>
#include <set>

#include "catch.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/rating/explainer/patterns/aligned.hpp"
#include "dueldoku/rating/explainer/patterns/basics.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/techniques/digits/digit_sets.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

/// Every way to give the cells different digits.
std::vector<std::vector<int>> assignmentsOf(std::span<const Values> candidates) {
  if (candidates.empty()) return {{}};
  std::vector<std::vector<int>> all;
  for (const std::vector<int>& before : assignmentsOf(candidates.first(candidates.size() - 1))) {
    for (const int digit : candidates.back() - Values::of(before)) {
      all.push_back(before);
      all.back().push_back(digit);
    }
  }
  return all;
}

void checkDigitSets(const std::vector<Values>& candidates, int wantedSum) {
  std::set<std::vector<int>> sets;
  Values sums;
  techniques::DigitFamily chosen;
  techniques::CandidateList used;
  for (const std::vector<int>& digits : assignmentsOf(candidates)) {
    const Values set = Values::of(digits);
    sets.insert(set.list());
    sums.add(set.sum());
    if (set.sum() != wantedSum) continue;
    chosen.add(set);
    for (std::size_t cell = 0; cell < digits.size(); ++cell) used.at(cell).add(digits[cell]);
  }
  const techniques::DigitSets found(candidates);
  std::vector<std::vector<int>> listed;
  for (const Values set : found.ofLength(static_cast<int>(candidates.size()))) listed.push_back(set.list());
  CHECK(listed == std::vector(sets.begin(), sets.end()));
  CHECK(found.digitsUsed(chosen) == used);
  CHECK(techniques::canDiffer(candidates) == !sets.empty());
  CHECK(techniques::lowestDigits(candidates).sum() == (sums.empty() ? 0 : sums.min()));
  CHECK(techniques::highestDigits(candidates).sum() == (sums.empty() ? 0 : sums.max()));
}

/// Strikes random candidates. Returns how often the finder, told when it last found nothing, found something.
template <class Find>
int findingsSince(const Find& find, std::mt19937& random) {
  patterns::Pencilmarks marks{View(State(puzzleOf(9, "", "classic")))};
  int findings = 0;
  for (patterns::Moment since; findings == 0 && marks.now().strikes < 600; since = marks.now()) {
    for (int count = 0; count < 4; ++count) {
      const Cell cell = static_cast<Cell>(random() % 81);
      const std::vector<int> digits = marks.candidates(cell).list();
      marks.strike({cell, digits.size() > 2 ? digits[random() % digits.size()] : 0});
    }
    const auto recent = find(marks, since);
    const auto all = find(marks, patterns::Moment{});
    REQUIRE(recent.size() == all.size());
    for (std::size_t index = 0; index < all.size(); ++index, ++findings)
      CHECK(recent[index].struck == all[index].struck);
  }
  return findings;
}

}  // namespace

TEST_CASE("the sets of digits that cells can hold are those of a plain listing, in its order") {
  std::mt19937 random(1);  // NOLINT(cert-msc51-cpp): the same cases on every run.
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Values> candidates(1 + trial % 6);
    for (Values& each : candidates)
      each = Values::fromBits(random() & (trial % 2 == 0 ? random() : ~0U)) & Values::between(1, 9);
    checkDigitSets(candidates, 5 * static_cast<int>(candidates.size()));
  }
}

TEST_CASE("a pattern is found as well in what changed since there was none") {
  using patterns::Moment;
  using patterns::Pencilmarks;
  std::mt19937 random(2);  // NOLINT(cert-msc51-cpp): the same cases on every run.
  std::array<int, 5> found{};
  for (int trial = 0; trial < 20; ++trial) {
    const int size = 2 + trial % 2;
    found[0] += findingsSince(
        [&](const Pencilmarks& at, Moment since) { return lockedCandidates(at, size == 2, since); }, random);
    found[1] += findingsSince(
        [&](const Pencilmarks& at, Moment since) { return nakedSubsets(at, size, since); }, random);
    found[2] += findingsSince(
        [&](const Pencilmarks& at, Moment since) { return hiddenSubsets(at, size, since); }, random);
    found[3] +=
        findingsSince([&](const Pencilmarks& at, Moment since) { return fishes(at, size, since); }, random);
    found[4] += findingsSince(
        [&](const Pencilmarks& at, Moment since) { return firstAlignment(at, size, since); }, random);
  }
  CHECK(*std::min_element(found.begin(), found.end()) > 0);
}

TEST_CASE("the exact solver holds every pair of cells to the rules, whichever squares they stand on") {
  for (const char* clues : {"r1c2~r2c1 r1c2|r1c1 r1c2|r2c2", "r1c3~r2c4 r1c3|r1c4 r1c3|r2c3"})
    CHECK(exact::findSolutions(puzzleOf(4, clues, "chaos")).count == SolutionCount::None);
  for (const char* clues : {"r1c2~r2c1 r1c2|r2c2", "r1c3~r2c4 r1c3|r2c3"}) {
    const Puzzle puzzle = puzzleOf(4, clues, "chaos");
    CHECK(exact::findSolutions(puzzle).examples.at(0).solves(puzzle));
  }
}

TEST_CASE("a puzzle that the shortest what-ifs solve is not counted, and one with many solutions gets none") {
  const Puzzle puzzle = corpus("tricky-6x6").at(1);
  int counts = 0;
  SolveOptions options;
  options.countSolutions = [&](const State& /*known*/) {
    ++counts;
    return SolutionCount::Many;
  };
  CHECK(walkThrough(puzzle, catalogue(), english(), options).status == Status::Solved);
  CHECK(counts == 0);
  const Walkthrough open = walkOf(corpus("many-solutions").front());
  CHECK(open.status == Status::ManySolutions);
  CHECK(
      std::all_of(open.steps.begin(), open.steps.end(), [](const Step& step) { return step.cases.empty(); }));
}

TEST_CASE("looking again only at what changed finds what a fresh look finds") {
  Puzzle counted = puzzleOf(
      5, "sight(r1c1,E,S) around(r3c3) beside(r5c2) sight-ahead(r4c5,NW) cage(r2c4,r2c5,r3c5)=8", "chaos");
  for (const Puzzle& puzzle : {modelPuzzle(), corpus("direct-7x7").front(), counted}) {
    const Toolkit toolkit = toolkitFor(catalogue(), puzzle.board);
    const auto everything = [&](Pipeline& pipeline) {
      std::set<std::string> found;
      for (const Move& move : pipeline.everyMove(42)) {
        for (const Fact& fact : move.concludes) {
          if (!pipeline.state().knows(fact))
            found.insert(move.technique->name + textOf({fact}, puzzle.board.grid()));
        }
      }
      return found;
    };
    Pipeline kept(toolkit, State(puzzle));
    for (Moves moves; makeWave(kept, moves);) {
      Pipeline fresh(toolkit, kept.state());
      REQUIRE(everything(kept) == everything(fresh));
    }
  }
}

TEST_CASE("what a technique rests on changes no word of a walkthrough") {
  Catalogue forgetful = catalogue();
  for (Technique& technique : forgetful) {
    if (!technique.examine) continue;
    technique.examine = [examine = technique.examine](const View& view, int site, Findings& findings) {
      examine(view, site, findings);
      findings.restsOn(Footprint::everything());
    };
  }
  for (const Puzzle& puzzle : {modelPuzzle(), corpus("direct-7x7").front(), corpus("tricky-6x6").at(2)}) {
    SolveOptions options;
    countWithExactSolver(options, puzzle, exact::kDefaultSearchLimit);
    const Walkthrough afresh = walkThrough(puzzle, forgetful, english(), options);
    CHECK(writeWalkthrough(afresh) == writeWalkthrough(walkOf(puzzle)));
  }
}

// Each thread remembers answers from earlier solves, so a new thread is a solve with nothing remembered.
TEST_CASE("a walkthrough is the same whatever was solved before it") {
  const auto walkAsJson = [](const char* file) { return writeWalkthrough(walkOf(corpus(file).at(1))); };
  for (const char* file : {"direct-9x9", "direct-4x4", "tricky-6x6", "direct-6x6"}) {
    INFO(file);
    const std::string withNothingRemembered = std::async(std::launch::async, walkAsJson, file).get();
    CHECK(walkAsJson(file) == withNothingRemembered);
  }
}

TEST_CASE("a walkthrough ends in the stated solution, and has the rating that rate gives without planning") {
  for (const char* file : {"direct-4x4", "direct-6x6", "direct-9x9", "tricky-6x6"}) {
    INFO(file);
    const Puzzle puzzle = corpus(file).at(1);
    const Walkthrough walk = walkOf(puzzle);
    REQUIRE(walk.status == Status::Solved);
    CHECK(agreesWithStated(walk.solution.value(), puzzle));
    const Rating rated = rate(puzzle, catalogue()).rating.value();
    CHECK(walk.rating.value().hardest == rated.hardest);
    CHECK(walk.rating.value().effort == rated.effort);
    CHECK(rate(puzzle, catalogue(), {}, kRatingAlone).rating.value().hardest == rated.hardest);
  }
}

}  // namespace dueldoku::test
