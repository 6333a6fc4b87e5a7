// Soundness on grids that are too large for the enumerator. Each position is made of true facts about one
// seeded grid, so whatever a technique concludes there must be true of that grid too.
#include <set>

#include "catch.hpp"
#include "dueldoku/engine/propagate/pipeline.hpp"
#include "dueldoku/setter/generate/random_grid.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

using Names = std::set<std::string>;

/// Those that judge a position by itself. The others need suppositions, or a puzzle with one solution.
bool looksAtPosition(const Technique& technique) { return technique.examine && !technique.assumesUnique; }

void checkEveryMove(const Toolkit& toolkit, const State& state, const Solution& planted, Names& fired) {
  for (const Technique* technique : toolkit) {
    for (const Move& move : looksAtPosition(*technique) ? movesOf(*technique, state) : Moves{}) {
      fired.insert(technique->name);
      for (const Fact& fact : move.concludes) {
        if (!planted.satisfies(fact)) FAIL(technique->name << " concludes " << textOf({fact}, state.grid()));
      }
    }
  }
}

/// Clues, and some of the notes that a solver makes on the way: sums, points and the lengths of runs.
Facts trueFacts(const Solution& planted, const Board& board, Dice& dice) {
  Facts notes;
  for (const Edge edge : planted.grid().edges()) {
    notes.push_back(
        Fact::sumIn({edge.near, edge.far}, {planted.digits[edge.near] + planted.digits[edge.far]}));
    if (board.hasDuels()) notes.push_back(Fact::pointsIn(edge, {planted.points(edge)}));
  }
  for (Cell cell = 0; board.hasDuels() && cell < planted.grid().cellCount(); ++cell) {
    const int length = static_cast<int>(planted.run(cell, Direction::Right).size());
    notes.push_back(Fact::lengthIn(cell, Direction::Right, {length}));
  }
  dice.shuffle(notes);
  Facts facts = planted.trueClues(board);
  facts.insert(facts.end(), notes.begin(), notes.begin() + planted.size);
  dice.shuffle(facts);
  return facts;
}

Board boardOf(Rules rules, const Solution& planted) {
  const bool regionsGiven = rules == Rules::Classic || rules == Rules::Jigsaw;
  return {rules, planted.size, regionsGiven ? planted.regions : std::vector<int>{}};
}

/// Fills the grid by its easiest moves, and takes another true fact whenever there is none.
void fillPlantedGrid(const Solution& planted, const Board& board, Dice& dice, Names& fired) {
  Facts facts = trueFacts(planted, board, dice);
  const Toolkit toolkit = toolkitFor(catalogue(), board);
  for (Pipeline pipeline(toolkit, State(board)); !pipeline.state().filled();) {
    checkEveryMove(toolkit, pipeline.state(), planted, fired);
    if (!pipeline.applyAll(pipeline.easiestMoves(kHardestPattern)).empty()) continue;
    if (facts.empty()) return;
    pipeline.suppose(facts.back());
    facts.pop_back();
  }
}

void checkPlantedGrids(Rules rules, int size, unsigned seeds, const Names& families) {
  Names expected;
  Names fired;
  for (unsigned seed = 1; seed <= seeds; ++seed) {
    INFO("seed " << seed);
    Dice dice(seed, 0);
    Solution planted = randomGrid(rules, size, dice);
    // Some patterns need several ties in one line, which a random grid seldom has.
    if (rules == Rules::DuellingRegions && seed % 2 == 0)
      planted = enriched(planted, dice, [](const Solution&) { return true; });
    const Board board = boardOf(rules, planted);
    fillPlantedGrid(planted, board, dice, fired);
    for (const Technique* technique : toolkitFor(catalogue(), board)) {
      if (looksAtPosition(*technique) && families.contains(technique->family))
        expected.insert(technique->name);
    }
  }
  REQUIRE_FALSE(expected.empty());
  for (const std::string& name : expected) {
    INFO(name);
    // These two only ever find a contradiction, which true facts do not have.
    CHECK(fired.contains(name) == (name != "clash" && name != "no-place-left"));
  }
}

}  // namespace

TEST_CASE("on seeded Duelling Regions grids, every technique of regions, duels and scores fires and is sound",
          "[slow]") {
  checkPlantedGrids(Rules::DuellingRegions, 6, 30, {"regions", "duels", "scores"});
}

TEST_CASE("on seeded Chaos grids, every technique of regions fires and is sound", "[slow]") {
  checkPlantedGrids(Rules::Chaos, 7, 20, {"regions"});
}

TEST_CASE("on seeded jigsaws, every technique of digits and regions fires and is sound", "[slow]") {
  checkPlantedGrids(Rules::Jigsaw, 9, 10, {"digits", "regions"});
}

TEST_CASE("on seeded classic grids, every technique of digits, patterns and chains fires and is sound",
          "[slow]") {
  checkPlantedGrids(Rules::Classic, 9, 20, {"digits", "patterns", "chains"});
}

}  // namespace dueldoku::test
