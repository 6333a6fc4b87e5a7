// The lengths and totals of runs as facts, and that every fact which is written can be read.
#include <algorithm>
#include <map>
#include <random>

#include "catch.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/exact/verify.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/engine/proof/what_if_proof.hpp"
#include "dueldoku/engine/state/condense.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "enumerator.hpp"
#include "support.hpp"

namespace dueldoku::test::runs {
namespace {

const Board& six() {
  static const Board kBoard = puzzleOf(6, "").board;
  return kBoard;
}

Fact fact(const std::string& text) { return readFact(text, six()); }
Cell cell(const std::string& name) { return readCell(name, six().grid()); }
std::string refusalOf(const std::string& text, const Board& board = six()) {
  try {
    return "read as " + writeFact(readFact(text, board), board.grid());
  } catch (const InputError& error) {
    return error.what();
  }
}

State stateOf(const std::string& facts) { return State(puzzleOf(6, facts)); }
std::string condensed(const Facts& facts) { return textOf(condense(six().grid(), facts), six().grid()); }

/// Each step that the premise rests on, with the part of it that is used. Step N concludes `steps[N]`.
std::string supportsOf(const std::string& premise, const std::string& clues, const std::string& steps) {
  State state = stateOf(clues);
  Ledger ledger(state);
  int time = 0;
  for (const Fact& each : factsOf(steps, six())) {
    ledger.record(time++, std::span(&each, 1));
    state.apply(each);
  }
  REQUIRE(state.knows(fact(premise)));
  std::map<int, Facts> used;
  for (const Support& support : ledger.supportOf(fact(premise), state, time))
    used[support.step].push_back(support.fact);
  std::string text;
  for (const auto& [step, facts] : used)
    text += (step == Support::kOutside ? "clue" : std::to_string(step)) + ":" + condensed(facts) + ";";
  return text;
}

/// Mostly true of the solution.
Fact randomRunFact(const Solution& solution, std::mt19937& random) {
  const Cell first = static_cast<Cell>(random() % solution.digits.size());
  const Direction direction = kDirections.at(random() % kDirections.size());
  Fact run = random() % 2 == 0 ? Fact::lengthIn(first, direction, {}) : Fact::totalIn(first, direction, {});
  const Values possible = run.possibleValues(solution.grid());
  run.values = (Values::fromBits(random()) & possible).with(1 + static_cast<int>(random() % possible.max()));
  return solution.satisfies(run) || random() % 8 == 0 ? run : run.denial();
}

void checkReadsBack(const Puzzle& puzzle) {
  INFO(puzzle.title);
  const std::string written = writeWalkthrough(walkOf(puzzle));
  const std::vector<WalkthroughEntry> read = readWalkthroughs(written, "test");
  REQUIRE(read.front().error.empty());
  CHECK(writeWalkthrough(read.front().walk.value()) == written);
  for (const Step* step : allSteps(read.front().walk.value().steps)) {
    for (const Fact& premise : step->because) CHECK_FALSE(premise.saysNothing(puzzle.board.grid()));
  }
}

/// A run that is noted to be one cell long has a border after that cell.
void examineLoneRun(const View& view, Cell first, Findings& findings) {
  const Cell next = view.grid().neighbour(first, Direction::Down);
  if (next == kNoCell || view.notedLengths(first, Direction::Down) != Values{1}) return;
  if (Explanation* why = findings.offer({Fact::separate(first, next)})) why->citeRun(first, Direction::Down);
}

}  // namespace

TEST_CASE("lengths and totals are read and written") {
  CHECK(fact("length(r2c3,S)={1,2}") == Fact::lengthIn(8, Direction::Down, {1, 2}));
  CHECK(fact("length(r2c3,W)=3") == Fact::lengthIn(8, Direction::Left, {3}));
  CHECK(fact("total(r2c3,N)={5,6}") == Fact::totalIn(8, Direction::Up, {5, 6}));
  CHECK(fact("total(r2c3,E)!=21") == Fact::totalIn(8, Direction::Right, {21}).denial());
  CHECK(fact("length(r2c3,S)=1") != fact("length(r2c3,N)=1"));
  CHECK(fact("length(r2c3,S)=1").mentions() == std::vector{8});
  const std::string all = "length(r2c3,S)={1,2} length(r1c1,N)!=2 total(r6c6,W)=21 total(r2c3,E)!={5,6}";
  CHECK(textOf(factsOf(all, six()), six().grid()) == all);

  const Puzzle typed = readPuzzle(
      "rules: chaos\nsize: 6\nknown: Length(R2C3, s) = {1, 2}; total(r1c1 E) ≠ 5\nmarks: total(r6c6,N)=7",
      "test");
  CHECK(textOf(typed.clues, six().grid()) == "length(r2c3,S)={1,2} total(r1c1,E)!=5");
  CHECK(textOf(typed.marks, six().grid()) == "total(r6c6,N)=7");
  CHECK(readPuzzle(writeDuel(typed), "test").clues == typed.clues);
}

TEST_CASE("a faulty length or total is refused with its cause") {
  for (const char* text : {"length(r2c3)=1", "length(r2c3,SE)=1", "total(r2c3,S,E)=1", "total(r2c3,r3c3)=1"})
    CHECK(contains(refusalOf(text), "expected one direction after the cell, N, E, S or W"));
  CHECK(contains(refusalOf("length(r2c3,S)=0"), "a length must be from 1 to 6"));
  CHECK(contains(refusalOf("total(r2c3,S)=22"), "a total must be from 1 to 21"));
  CHECK(contains(refusalOf("length(r1c1,S)=3", puzzleOf(12, "", "classic").board),
                 "runs need a grid of at most 9x9"));
}

TEST_CASE("a solution's run stops at its first border") {
  const Board board = puzzleOf(5, "").board;
  const Solution solution{5, readDigits("31524 45231 53412 12345 24153", board.grid()),
                          readRegions("AABBC AAABC DDBBC DEEEC DDEEC", board.grid())};
  for (const Fact& each :
       factsOf("length(r3c3,E)=2 total(r3c3,E)=5 length(r1c3,S)=1 total(r1c3,S)=5 length(r3c2,W)=2 "
               "total(r3c2,W)=8 length(r5c5,N)=5 total(r5c5,N)=15 total(r1c1,N)=3",
               board)) {
    INFO(writeFact(each, board.grid()));
    CHECK(solution.satisfies(each));
    CHECK_FALSE(solution.satisfies(each.denial()));
  }
}

TEST_CASE("a length agrees with the room, the joins and the borders") {
  const auto lengths = [](const std::string& facts) {
    return View(stateOf(facts)).lengths(cell("r2c3"), Direction::Down).list();
  };
  CHECK(lengths("") == std::vector{1, 2, 3, 4, 5});
  CHECK(lengths("r2c3~r3c3") == std::vector{2, 3, 4, 5});
  CHECK(lengths("r2c3~r4c3") == std::vector{1, 3, 4, 5});
  CHECK(lengths("r2c3|r5c3") == std::vector{1, 2, 3});
  CHECK(lengths("r2c3~r3c3 r3c3>r4c3") == std::vector{2});
  CHECK(lengths("r2c3|r5c3 length(r2c3,S)!=2 length(r2c3,E)=1 total(r2c3,S)=1") == std::vector{1, 3});
  CHECK(stateOf("r2c3|r4c3").knows(fact("length(r2c3,S)={1,2}")));
  CHECK_FALSE(stateOf("r2c3|r4c3").knows(fact("length(r2c3,S)=2")));
  CHECK(State(puzzleOf(6, "", "classic")).knows(factsOf("length(r1c1,E)=3 length(r1c1,S)=2", six())));
}

TEST_CASE("a note on a run narrows that note and nothing else") {
  State state = stateOf("r2c3|r5c3");
  const View view(state);
  const Cell first = cell("r2c3");
  CHECK(view.runs().empty());
  CHECK(view.notedLengths(first, Direction::Down) == Values::everything());
  state.takeChanges();
  state.apply(factsOf("length(r2c3,S)!=1 length(r2c3,S)!=3", six()));
  CHECK(state.takeChanges() == Footprint{.columnEdges = {first}});
  CHECK(view.notedLengths(first, Direction::Down) == Values{2, 4, 5});
  CHECK(view.notedTotals(first, Direction::Down) == Values::everything());
  CHECK_FALSE(view.joined(first, cell("r3c3")));

  state.apply(factsOf("total(r2c3,W)={1,2,9} total(r2c3,W)!=9", six()));
  CHECK(state.takeChanges() == Footprint{.digits = {first}, .rowEdges = {first}});
  CHECK(view.candidates(first) == six().grid().digits());
  CHECK(state.knows(fact("total(r2c3,W)!=3")));
  CHECK_FALSE(state.knows(fact("total(r2c3,W)=1")));

  state.apply(factsOf("total(r2c3,W)!=3 length(r1c1,N)=1", six()));
  CHECK(state.takeChanges().empty());
  CHECK(textOf({view.runs().begin(), view.runs().end()}, six().grid()) ==
        "length(r2c3,S)={2,4,5} total(r2c3,W)={1,2}");
}

TEST_CASE("a run with no length or total left is a clash") {
  const auto check = [](const std::string& clues, const std::string& cited, const std::string& text) {
    const Walkthrough walk = walkOf(puzzleOf(6, clues));
    CHECK(walk.status == Status::NoSolution);
    REQUIRE(walk.steps.size() == 1);
    CHECK(textOf(walk.steps.front().because, six().grid()) == cited);
    CHECK(walk.steps.front().wording.text == text);
    CHECK(exact::verify(walk).passed());
  };
  check("length(r5c3,S)=2 r5c3|r6c3", "length(r5c3,S)!={1,2}",
        "Now no length is left for the run from r5c3 towards r6c3.");
  check("length(r3c2,W)=1 r3c1~r3c2", "length(r3c2,W)!={1,2}",
        "Now no length is left for the run from r3c2 towards r3c1.");
  check("length(r1c1,N)=2", "length(r1c1,N)!=1",
        "Now no length is left for the run from r1c1 towards the rim.");
  check("total(r2c3,E)=5 total(r2c3,E)=6",
        "total(r2c3,E)!={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21}",
        "Now no total is left for the run from r2c3 towards r2c4.");
}

TEST_CASE("the ledger traces a run to the notes, joins and borders behind it") {
  CHECK(supportsOf("length(r2c3,S)=2", "", "r2c3~r3c3 r1c1=1 r3c3|r4c3") == "0:r2c3~r3c3;2:r3c3|r4c3;");
  CHECK(supportsOf("length(r2c3,S)=2", "r2c3|r5c3", "length(r2c3,E)=2 length(r2c3,S)!=1 length(r2c3,S)!=3") ==
        "clue:length(r2c3,S)!={4,5};1:length(r2c3,S)!=1;2:length(r2c3,S)!=3;");
  CHECK(supportsOf("total(r2c3,S)!={5,6}", "total(r2c3,S)!=5",
                   "total(r2c3,N)=7 length(r2c3,S)=1 total(r2c3,S)=7") ==
        "clue:total(r2c3,S)!=5;2:total(r2c3,S)!=6;");
  CHECK(supportsOf("total(r2c3,S)!={5,6}", "", "total(r2c3,S)!=5 total(r2c3,S)=7") ==
        "1:total(r2c3,S)!={5,6};");
}

TEST_CASE("a step cites as much of a run's notes as it needs") {
  const Technique lone{"lone-run", 10, Sites::Cells, Needs::UnknownRegions, examineLoneRun};
  const State state = stateOf("length(r2c3,S)=1 total(r2c3,S)={5,6} length(r2c3,E)=2");
  Justifier justifier(six());
  const Steps steps = proveCase({&techniqueNamed("clash"), &lone}, justifier, state, std::nullopt,
                                movesOf(lone, state), {fact("r2c3|r3c3")})
                          .steps;
  REQUIRE(steps.size() == 1);
  CHECK(textOf(steps.front().because, six().grid()) == "length(r2c3,S)=1");
}

TEST_CASE("facts about one run are condensed") {
  CHECK(condensed(factsOf("length(r2c3,S)!=1 length(r2c3,E)!=1 total(r2c3,S)={5,6,7} length(r2c3,S)!={4,5} "
                          "total(r2c3,S)!=6",
                          six())) == "length(r2c3,S)={2,3} length(r2c3,E)!=1 total(r2c3,S)={5,7}");
  CHECK(condensed(factsOf("length(r5c3,S)=1 length(r5c3,S)=2", six())) == "length(r5c3,S)!={1,2}");
}

TEST_CASE("the exact solver and the bookkeeping agree with the enumerator on runs") {
  std::mt19937 random(7);
  std::map<SolutionCount, int> seen;
  for (int round = 0; round < 120; ++round) {
    const Solution solution = randomSolution(4, random);
    Puzzle puzzle = puzzleOf(4, "", round % 2 == 0 ? "chaos" : "duelling-regions");
    while (static_cast<int>(puzzle.clues.size()) < 6 + round / 4)
      puzzle.clues.push_back(randomRunFact(solution, random));
    for (int count = 0; count < 3 && puzzle.board.hasDuels(); ++count)
      puzzle.clues.push_back(randomFactOf(solution, random));
    INFO(textOf(puzzle.clues, solution.grid()));
    const std::vector<Solution> all = enumerate(4, puzzle.clues, 2);
    const exact::Solutions found = exact::findSolutions(puzzle);
    ++seen[found.count];
    REQUIRE(found.examples.size() == all.size());
    for (const Solution& example : found.examples) CHECK(example.solves(puzzle));
    const State state(puzzle);
    CHECK((all.empty() || !state.clash()));
    for (const Solution& each : all) {
      const Fact asked = randomRunFact(each, random);
      CHECK_FALSE(state.knows(each.satisfies(asked) ? asked.denial() : asked));
    }
  }
  for (const SolutionCount count : {SolutionCount::None, SolutionCount::One, SolutionCount::Many})
    CHECK(seen[count] >= 10);
}

TEST_CASE("steps about runs are proved, also past half a line's total") {
  const auto follows = [](const std::string& premises, const std::string& conclusion,
                          const std::string& rules = "duelling-regions") {
    const Puzzle puzzle = puzzleOf(6, premises, rules);
    const exact::Proof proof = exact::prove(puzzle.board, puzzle.clues, {fact(conclusion)}, {}, {});
    REQUIRE(proof.result != exact::Proof::Result::Undecided);
    return proof.result == exact::Proof::Result::Proved;
  };
  CHECK(follows("length(r1c1,E)=6", "total(r1c1,E)=21"));
  CHECK(follows("total(r1c1,E)=20", "r1c6=1"));
  CHECK_FALSE(follows("total(r1c1,E)={19,20}", "r1c6=1"));
  CHECK(follows("r1c3>r1c4", "total(r1c4,E)={1,2,3,4,5,6,7,8,9,10}"));
  CHECK(follows("points(r2c3,r3c3)=+2", "length(r3c3,S)=2"));
  CHECK_FALSE(follows("points(r2c3,r3c3)=+2", "length(r2c3,N)=2"));
  CHECK(follows("total(r1c1,E)=15", "r1c2={4,5,6}", "classic"));
  CHECK_FALSE(follows("total(r1c1,E)=14", "r1c2={4,5,6}", "classic"));
}

TEST_CASE("lengths and totals are put in words") {
  const auto words = [](const std::string& text, const Language& language) {
    return language.words(sayFact(fact(text), six().grid()), {&six().grid()});
  };
  CHECK(words("length(r2c3,S)={1,2}", english()) == "the run from r2c3 towards r3c3 has length 1 or 2");
  CHECK(words("length(r2c3,S)={3,4,5}", english()) == "the run from r2c3 towards r3c3 has at least 3 cells");
  CHECK(words("total(r2c3,W)!=5", english()) == "the run from r2c3 towards r2c2 does not add up to 5");
  CHECK(words("total(r2c3,N)={1,2,3}", english()) == "the run from r2c3 towards r1c3 adds up to at most 3");
  CHECK(words("total(r2c3,E)={5,6}", Language::builtIn("de")) ==
        "die Zellenfolge von r2c3 in Richtung r2c4 ergibt 5 oder 6");
}

TEST_CASE("symbols stand neither for a length nor in a total") {
  const Phrase length = sayFact(fact("length(r2c3,S)=2"), six().grid());
  CHECK(inSymbols(length, symbolsFor({"letters"}, puzzleOf(6, "length(r2c3,S)=2", "chaos"))) == length);
  CHECK_THROWS_AS(symbolsFor({"letters"}, puzzleOf(6, "total(r2c3,S)=2", "chaos")), InputError);
}

TEST_CASE("a step's picture shows the length or total that it concludes") {
  const Puzzle puzzle = puzzleOf(6, "");
  const auto picture = [&](const std::string& concludes) {
    Step step;
    step.concludes = factsOf(concludes, six());
    return drawInlineSvg({.puzzle = puzzle, .position = Position(puzzle), .step = &step}, "");
  };
  CHECK(contains(picture("length(r2c3,E)=2"), "class='bracket' d='M129 103L129 111L231 111L231 103'"));
  CHECK(contains(picture("length(r2c3,E)=2"), ">↔2<"));
  CHECK(contains(picture("length(r2c3,S)!=1"), ">↕≥2<"));
  CHECK(contains(picture("total(r2c3,S)={5,6}"), ">Σ5/6<"));
  CHECK(contains(picture("total(r2c3,S)={5,6,7,8}"), ">Σ5…8<"));
  CHECK(contains(picture("total(r2c3,S)!=5"), ">Σ≠5<"));
  CHECK_FALSE(contains(picture("r2c3=1"), "bracket"));
}

TEST_CASE("a set that the notation cannot list is written as one that says the same") {
  const Grid& grid = Grid::ofSize(4);
  const auto written = [&](const Fact& each) { return writeFact(each, grid); };
  CHECK(written(Fact::digitNot(0, {})) == "r1c1={1,2,3,4}");
  CHECK(written(Fact::digitIn(0, {})) == "r1c1!={1,2,3,4}");
  CHECK(written(Fact::digitIn(0, {0, 2})) == "r1c1!={1,3,4}");
  CHECK(written(Fact::digitNot(0, Values::atLeast(3))) == "r1c1!={3,4}");
  CHECK(written(Fact::pointsIn({0, 1}, {})) == "points(r1c1,r1c2)!={-1,0,+1,+2,+3}");
  CHECK(written(Fact::pointsNot({0, 1}, {})) == "points(r1c1,r1c2)={-1,0,+1,+2,+3}");
  CHECK(written(Fact::beats({0, 1}).denial()) == "points(r1c1,r1c2)!={+1,+2,+3,+4}");
  CHECK(written(Fact::sumIn({0, 1}, {})) == "sum(r1c1,r1c2)!={2,3,4,5,6,7,8}");
  CHECK(written(Fact::lengthIn(1, Direction::Left, {})) == "length(r1c2,W)!={1,2}");
  CHECK(written(Fact::totalIn(1, Direction::Left, Values::atLeast(9))) == "total(r1c2,W)={9,10}");
}

TEST_CASE("a sum too large to list its totals reads back in a walkthrough") {
  const Board board = puzzleOf(9, "").board;
  const Fact sum = Fact::sumIn(CellSet::between(0, 7), {});
  const Values possible = sum.possibleValues(board.grid());
  for (const Values allowed : {Values{}, Values{40}, possible, possible.without(40), Values::everything()}) {
    for (const Fact& each : {sum.allowing(allowed), sum.striking(allowed)}) {
      const Fact read = readDeducedFact(writeFact(each, board.grid()), board);
      CHECK((read.allowedValues() & possible) == (each.allowedValues() & possible));
    }
  }
  CHECK(contains(refusalOf(writeFact(sum.striking({40}), board.grid()), board),
                 "so many cells can only be given totals with ="));
}

TEST_CASE("condensing drops the facts that say nothing") {
  CHECK(condensed({Fact::digitNot(0, {}), Fact::pointsNot({0, 1}, {}), fact("r1c2!=3"),
                   fact("length(r1c2,W)={1,2}"), Fact::sumIn({0, 1}, {}).denial(), Fact::joined(3, 3)}) ==
        "r1c2!=3");
}

TEST_CASE("a walkthrough whose set of cells has one with every candidate reads back") {
  checkReadsBack(readPuzzle(R"(rules: duelling-regions
size: 5
givens: r1c4=3
arrows: r3c2<r3c3 r4c3>r5c3 r3c3>r3c4 r1c2<r2c2 r4c2>r4c3
ties: r1c3<>r1c4
scores: r2c2=+1 r4c3=+1 r2c1=-2)",
                            "test"));
}

TEST_CASE("the walkthroughs of puzzles without a solution read back", "[slow]") {
  for (const Puzzle& puzzle : corpus("no-solution")) checkReadsBack(puzzle);
}

}  // namespace dueldoku::test::runs
