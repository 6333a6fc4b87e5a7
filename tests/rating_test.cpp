// Ratings, and the generator that aims at them.
#include "dueldoku/rating/rating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "catch.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/exact/verify.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/rating/explainer/patterns/links.hpp"
#include "dueldoku/rating/stars.hpp"
#include "dueldoku/setter/generate/blemishes.hpp"
#include "dueldoku/setter/generate/generate.hpp"
#include "dueldoku/techniques/catalogue.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

SolveOptions countingOptions(const Puzzle& puzzle) {
  SolveOptions options;
  countWithExactSolver(options, puzzle, exact::kDefaultSearchLimit);
  return options;
}

std::optional<Rating> ratingOf(const Puzzle& puzzle, const Catalogue& techniques = catalogue()) {
  return rate(puzzle, techniques, countingOptions(puzzle)).rating;
}

Puzzle generated(const Recipe& recipe, int number = 1) {
  return generate(recipe, number, catalogue()).value();
}

/// Bit 0 mirrors the columns, bit 1 the rows, and bit 2 swaps the two.
Puzzle turned(Puzzle puzzle, unsigned way) {
  const Grid& grid = puzzle.board.grid();
  for (Fact& clue : puzzle.clues) {
    for (Cell* cell : {&clue.a, &clue.b}) {
      if (*cell == kNoCell) continue;
      const int column = (way & 1U) != 0 ? grid.size() - 1 - grid.column(*cell) : grid.column(*cell);
      const int row = (way & 2U) != 0 ? grid.size() - 1 - grid.row(*cell) : grid.row(*cell);
      *cell = (way & 4U) != 0 ? grid.cellAt(column, row) : grid.cellAt(row, column);
    }
  }
  return puzzle;
}

double medianEffort(const std::string& file) {
  std::vector<double> efforts;
  for (const Puzzle& puzzle : corpus(file)) efforts.push_back(ratingOf(puzzle).value().effort);
  std::sort(efforts.begin(), efforts.end());
  return efforts[efforts.size() / 2];
}

}  // namespace

TEST_CASE("a chain's length adds a tenth for each limit that it passes") {
  for (const auto& [nodes, added] :
       {std::pair(6, 0), {7, 1}, {8, 1}, {9, 2}, {10, 2}, {11, 3}, {14, 3}, {15, 4}, {19, 5}, {27, 6}})
    CHECK(patterns::surchargeForNodes(nodes) == added);
}

TEST_CASE("no turn or mirror changes a rating or its stars, or moves the effort by a tenth", "[slow]") {
  for (const char* file : {"direct-5x5", "direct-6x6", "tricky-6x6"}) {
    for (const Puzzle& puzzle : corpus(file)) {
      const Rating upright = ratingOf(puzzle).value();
      for (unsigned way = 1; way < 8; ++way) {
        INFO(puzzle.title << ", way " << way);
        const Rating other = ratingOf(turned(puzzle, way)).value();
        CHECK(other.hardest == upright.hardest);
        CHECK(other.stars == upright.stars);
        CHECK(std::abs(other.effort - upright.effort) <= upright.effort / 10);
      }
    }
  }
}

TEST_CASE("effort rises from direct to tricky to hard", "[slow]") {
  CHECK(medianEffort("direct-6x6") < medianEffort("tricky-6x6"));
  CHECK(medianEffort("tricky-6x6") < medianEffort("hard-6x6"));
}

TEST_CASE("stars rise with the size of direct puzzles, and tell the 6x6s apart", "[slow]") {
  const auto sortedStars = [](const char* file) {
    std::vector<int> stars;
    for (const Puzzle& puzzle : corpus(file)) stars.push_back(ratingOf(puzzle).value().stars);
    std::sort(stars.begin(), stars.end());
    return stars;
  };
  const auto median = [](const std::vector<int>& stars) { return stars[stars.size() / 2]; };
  const std::vector<int> sixes = sortedStars("direct-6x6");
  CHECK(median(sortedStars("direct-4x4")) < median(sixes));
  CHECK(median(sixes) < median(sortedStars("direct-9x9")));
  for (int stars = 1; stars <= kMostStars; ++stars)
    CHECK(4 * std::count(sixes.begin(), sixes.end(), stars) <= 3 * std::ssize(sixes));
}

TEST_CASE("effort adds stars only where the regions are unknown") {
  const Board duelling = puzzleOf(6, "").board;
  CHECK(starsFor({.hardest = 32, .effort = 100}, duelling) == 2);
  CHECK(starsFor({.hardest = 32, .effort = 300}, duelling) == 3);
  CHECK(starsFor({.hardest = 60, .effort = 10}, duelling) == 3);
  CHECK(starsFor({.hardest = 25, .effort = 3000}, puzzleOf(9, "", "classic").board) == 2);
}

TEST_CASE("a bottleneck says what it finds, and the stars need no other field") {
  const Puzzle puzzle = corpus("direct-6x6").front();
  const Walkthrough rated = rate(puzzle, catalogue());
  const Rating rating = rated.rating.value();
  REQUIRE(rating.report.value().bottlenecks.size() == 3);
  for (const Rating::Bottleneck& each : rating.report.value().bottlenecks)
    CHECK(rated.solution.value().satisfies(each.finds.at(0)));
  CHECK(rate(puzzle, catalogue(), {}, kRatingAlone).rating.value().stars == rating.stars);
}

TEST_CASE("the techniques beyond the Explainer's move no classic rating") {
  const Catalogue fewer =
      without(catalogue(), {"skyscraper", "w-wing", "finned-x-wing", "simple-colouring", "als-xz"});
  for (int number = 1; number <= 3; ++number) {
    const Puzzle puzzle = generated({.rules = Rules::Classic, .size = 9, .stars = 4}, number);
    const Rating rating = ratingOf(puzzle).value();
    CHECK(ratingOf(puzzle, fewer).value().hardest == rating.hardest);
    CHECK(rate(puzzle, catalogue(), countingOptions(puzzle), kRatingAlone).rating.value().hardest ==
          rating.hardest);
    CHECK(rating.opening.value().firstStep <= rating.opening.value().untilDigit);
    CHECK(rating.minutes.value() > 1);
  }
}

TEST_CASE("hard classic and jigsaw walkthroughs are proved step by step", "[slow]") {
  std::set<std::string> used;
  for (const Rules rules : {Rules::Classic, Rules::Jigsaw}) {
    for (int number = 1; number <= 8; ++number) {
      const Puzzle puzzle = generated(
          {.rules = rules, .size = rules == Rules::Classic ? 9 : 7, .stars = 4 + number % 2}, number);
      INFO(writeDuel(puzzle));
      const Walkthrough walk = walkOf(puzzle);
      CHECK(walk.solution.value().digits == puzzle.statedDigits);
      CHECK(exact::verify(walk).passed());
      for (const Step& step : walk.steps) used.insert(step.technique);
    }
  }
  for (const char* name : {"alternating-chain", "forcing-chain", "xy-chain", "direct-hidden-pair"})
    CHECK(used.contains(name));
}

TEST_CASE("uniqueness is assumed only once it is proved, and only where digits are the only clues") {
  Puzzle puzzle = generated({.rules = Rules::Classic, .size = 9, .technique = "unique-loop"});
  const auto assumes = [](const Walkthrough& walk) {
    return std::any_of(walk.steps.begin(), walk.steps.end(),
                       [](const Step& step) { return step.assumesUnique; });
  };
  CHECK(assumes(walkOf(puzzle)));
  CHECK_FALSE(assumes(walkThrough(puzzle, catalogue(), english())));
  puzzle.clues.push_back(factsOf(fmt::format("cage(r1c1)={}", puzzle.statedDigits[0]), puzzle.board).front());
  CHECK_FALSE(assumes(walkOf(puzzle)));
}

TEST_CASE("a generated puzzle is unique, has its stars, and has no clue to spare at that level") {
  for (const Recipe& recipe :
       {Recipe{.size = 4, .stars = 1}, Recipe{.size = 5, .stars = 2, .givens = false},
        Recipe{.size = 6, .stars = 2}, Recipe{.rules = Rules::Jigsaw, .size = 6, .stars = 2},
        Recipe{.rules = Rules::Classic, .size = 9, .stars = 3}}) {
    const Puzzle puzzle = generated(recipe);
    INFO(writeDuel(puzzle));
    const exact::Solutions solutions = exact::findSolutions(puzzle);
    REQUIRE(solutions.count == SolutionCount::One);
    CHECK(agreesWithStated(solutions.examples.front(), puzzle));
    CHECK(ratingOf(puzzle).value().stars == recipe.stars);
    for (std::size_t index = 0; index < puzzle.clues.size(); ++index) {
      CHECK((recipe.givens || !puzzle.clues[index].places()));
      Puzzle fewer = puzzle;
      fewer.clues.erase(fewer.clues.begin() + static_cast<std::ptrdiff_t>(index));
      CHECK(ratingOf(fewer).value_or(Rating{.stars = kMostStars}).stars > recipe.stars);
    }
  }
}

TEST_CASE("a generated puzzle has the symmetry, the technique and the grid asked for") {
  const Puzzle symmetric = generated({.size = 5, .symmetry = Symmetry::HalfTurn});
  const auto places = [](const Puzzle& puzzle) {
    std::set<std::tuple<bool, Cell, Cell>> all;
    for (const Fact& clue : puzzle.clues)
      all.emplace(clue.places(), std::min(clue.a, clue.b), std::max(clue.a, clue.b));
    return all;
  };
  CHECK(places(turned(symmetric, 3)) == places(symmetric));

  const Puzzle needing = generated({.size = 5, .technique = "score-bound"});
  CHECK(ratingOf(needing, without(catalogue(), {"score-bound"})).value().hardest >
        ratingOf(needing).value().hardest);

  const Puzzle own =
      generated({.size = 5, .grid = Solution{5, needing.statedDigits, needing.statedRegions}, .seed = 9});
  CHECK(own.statedDigits == needing.statedDigits);
  CHECK(own.statedRegions == needing.statedRegions);
}

TEST_CASE("a generated puzzle has few enough clues, of the kinds asked for") {
  const Recipe recipe{.size = 5, .mostClues = 8, .kinds = {Fact::Kind::Score, Fact::Kind::Tie}};
  const Puzzle puzzle = generated(recipe);
  CHECK(puzzle.clues.size() <= 8);
  for (const Fact& clue : puzzle.clues)
    CHECK((clue.kind == Fact::Kind::Score || clue.kind == Fact::Kind::Tie));
  const exact::Solutions solutions = exact::findSolutions(puzzle);
  REQUIRE(solutions.count == SolutionCount::One);
  CHECK(agreesWithStated(solutions.examples.front(), puzzle));
  CHECK(writeDuel(generated(recipe)) == writeDuel(puzzle));
}

TEST_CASE("the best of several puzzles has the fewest blemishes, and each better one is told") {
  std::vector<double> scores;
  const auto scoreOf = [](const Puzzle& puzzle) { return blemishesOf(puzzle, catalogue(), {}).score(); };
  const Puzzle best = generate({.size = 5, .bestOf = 6}, 1, catalogue(),
                               {.onBest = [&](const Puzzle& each) { scores.push_back(scoreOf(each)); }})
                          .value();
  REQUIRE(scores.size() > 1);
  CHECK(std::ranges::adjacent_find(scores, std::less_equal()) == scores.end());
  CHECK(scores.front() == scoreOf(generated({.size = 5})));
  CHECK(scores.back() == scoreOf(best));
  CHECK(blemishesOf(best, catalogue(), {}).classicPatterns == 0);
}

TEST_CASE("a puzzle that falls to singles has no break-in, and one that ends on a wing has a late spike") {
  const Blemishes easy = blemishesOf(generated({.rules = Rules::Classic, .size = 4}), catalogue(), {});
  CHECK(easy.earlyDigits > 6);
  CHECK(easy.givens == 0);
  int spikes = 0;
  for (int number = 1; number <= 3; ++number) {
    const Puzzle puzzle = generated({.rules = Rules::Classic, .size = 9, .technique = "xy-wing"}, number);
    spikes += blemishesOf(puzzle, catalogue(), {}).lateSpike > 0 ? 1 : 0;
  }
  CHECK(spikes > 0);
}

TEST_CASE("without its break-in, a generated puzzle yields no digit") {
  const Puzzle puzzle = generated({.size = 5, .givens = false, .breakIn = "line-total"});
  Catalogue easier = catalogue();
  const Technique& breakIn = techniqueNamed("line-total");
  std::erase_if(easier, [&](const Technique& each) { return each.difficulty >= breakIn.difficulty; });
  const auto end = [&] {
    return solve(puzzle, toolkitFor(easier, puzzle.board), {.cap = breakIn.difficulty + 4}, {}).end;
  };
  const State stalled = end();
  for (const Cell cell : stalled.grid().allCells()) CHECK(stalled.digit(cell) == 0);
  easier.push_back(breakIn);
  CHECK(end().filled());
}

TEST_CASE("a generated puzzle keeps a draft's clues and marks, or the draft's fault is named") {
  Puzzle draft = puzzleOf(5, "r1c1>r1c2 r3c3<>r4c3");
  draft.marks = factsOf("r5c5=2 r5c4~r5c5", draft.board);
  const Puzzle puzzle = generated({.size = 5, .draft = draftOf(draft, catalogue())});
  const exact::Solutions solutions = exact::findSolutions(puzzle);
  REQUIRE(solutions.count == SolutionCount::One);
  for (const Fact& clue : draft.clues) CHECK(std::ranges::count(puzzle.clues, clue) == 1);
  for (const Fact& mark : draft.marks) CHECK(solutions.examples.front().satisfies(mark));
  CHECK_THROWS_AS(generated({.size = 5, .mostClues = 1, .draft = draftOf(draft, catalogue())}), InputError);
  draft.marks = factsOf("r1c1|r2c1", draft.board);
  CHECK_THROWS_WITH(
      draftOf(draft, catalogue()),
      "no grid fits the draft: its clues, marks and solution cannot keep all of r1c1>r1c2 r1c1|r2c1");
}

TEST_CASE("a request that cannot be met is refused, or ends") {
  CHECK_THROWS_AS(generated({.rules = Rules::Classic, .size = 7}), InputError);
  CHECK_THROWS_AS(generated({.rules = Rules::Jigsaw, .givens = false}), InputError);
  CHECK_THROWS_AS(generated({.stars = 1, .technique = "x-wing"}), InputError);
  CHECK_THROWS_AS(generated({.rules = Rules::Classic, .technique = "tie-parity"}), InputError);
  CHECK_FALSE(generate({.rules = Rules::Classic, .size = 4, .stars = 5, .attempts = 5}, 1, catalogue()));
}

}  // namespace dueldoku::test
