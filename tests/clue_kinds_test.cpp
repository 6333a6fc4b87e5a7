// What every kind of clue must do: be read, written, drawn, worded and encoded in agreement with its rule.
#include <array>
#include <sstream>

#include "catch.hpp"
#include "clue_support.hpp"
#include "dueldoku/engine/exact/proof.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "enumerator.hpp"

namespace dueldoku::test {
namespace {

/// The worked example of docs/rules.md.
Solution gridOfClueTests() {
  const Grid& grid = Grid::ofSize(5);
  return {5, readDigits("31524 45231 53412 12345 24153", grid),
          readRegions("AABBC AAABC DDBBC DEEEC DDEEC", grid)};
}

/// Whether the clauses, with the whole grid given, force the clue, or else rule it out.
bool clausesDecide(const Fact& clue, const Solution& solution, bool holds) {
  Facts given;
  for (const Cell cell : solution.grid().allCells())
    given.push_back(Fact::digitIs(cell, solution.digits[cell]));
  const Board board{Rules::Jigsaw, solution.size, solution.regions};
  if (!holds) given.push_back(clue);
  return exact::prove(board, given, {holds ? clue : Fact::contradiction()}, {}, {}).result ==
         exact::Proof::Result::Proved;
}

std::string causeOfRefusal(const std::function<void()>& read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

Puzzle ownRulePuzzle(const std::string& lines) {
  PuzzleEntry entry = readPuzzles("rules: chaos\nsize: 6\n" + lines, "f").front();
  if (!entry.puzzle) throw InputError(entry.error);
  return *entry.puzzle;
}

}  // namespace

TEST_CASE("each folder's examples hold, fail or are refused as it says", "[clues]") {
  const Solution solution = gridOfClueTests();
  const Board board{Rules::Chaos, solution.size};
  std::set<std::string_view> covered;
  std::istringstream lines(clueTestLines("clues.txt"));
  for (std::string text, verdict; std::getline(lines, text, ';') && std::getline(lines, verdict);) {
    INFO(text);
    if (verdict != "holds" && verdict != "fails") {
      CHECK(contains(causeOfRefusal([&] { readFact(text, board); }), verdict));
      continue;
    }
    const Fact clue = readFact(text, board);
    covered.insert(clue.clueKind->name);
    CHECK(solution.satisfies(clue) == (verdict == "holds"));
    CHECK(clausesDecide(clue, solution, verdict == "holds"));
  }
  CHECK(covered.size() == clueKinds().size());
}

TEST_CASE("a kind's clauses agree with its rule on random grids", "[clues]") {
  std::mt19937 random(1);
  const std::array solutions{randomSolution(5, random), randomSolution(5, random), gridOfClueTests()};
  for (const ClueKind* kind : clueKinds()) {
    std::set<bool> met;
    for (std::size_t round = 0; round < 120; ++round) {
      const Solution& solution = solutions.at(round % 3);
      const Fact clue = draftedClue(*kind, solutions.at(round % 2), random);
      INFO(writeFact(clue, solution.grid()));
      CHECK(clausesDecide(clue, solution, solution.satisfies(clue)));
      met.insert(solution.satisfies(clue));
    }
    CHECK(met.size() == 2);
  }
}

TEST_CASE("each kind reads back from a file, is drawn, and has its words in both languages", "[clues]") {
  std::mt19937 random(2);
  const Language german = Language::builtIn("de");
  const Puzzle blank = puzzleOf(5, "", "chaos");
  const auto picture = [](const Puzzle& puzzle) {
    return drawSvg({.puzzle = puzzle, .position = Position(puzzle)}, "");
  };
  for (const ClueKind* kind : clueKinds()) {
    for (int round = 0; round < 20; ++round) {
      Puzzle puzzle = blank;
      puzzle.clues = {draftedClue(*kind, gridOfClueTests(), random)};
      INFO(writeDuel(puzzle));
      CHECK(readPuzzles(writeDuel(puzzle), "f").front().puzzle.value().clues == puzzle.clues);
      CHECK(picture(puzzle) != picture(blank));
      const Phrase words =
          say::sentences({say::clue(puzzle.clues.front()), sayWhereClueIs(puzzle.clues.front())});
      CHECK(english().words(words, {&blank.board.grid()}) != german.words(words, {&blank.board.grid()}));
      CHECK(clueRulesOf(puzzle, german).size() == 1);
    }
  }
}

TEST_CASE("a setter's own rule is read as typed, and keeps its name and sentence", "[clues]") {
  const Puzzle puzzle = ownRulePuzzle(
      "Equation: Weißer Punkt: Neighbours differ by 1: see #2.\n"
      "  R1C1 = r1c2 + 1  OR  r1c2 = r1c1 + 1  # top left\n"
      "\n"
      "2 × r3c3 − 1 ≥ length(r2c2, S) + same(r1c1, r1c2 - r1c3)\n"
      "equation: V\n  r6c1+r6c2=5\n");
  const std::string written =
      "equation: Weißer Punkt: Neighbours differ by 1: see #2.\n"
      "  r1c1=r1c2+1 or r1c2=r1c1+1\n"
      "  2*r3c3-1>=length(r2c2,S)+same(r1c1,r1c2,r1c3)\n"
      "equation: V\n  r6c1+r6c2=5\n";
  CHECK(writeDuel(puzzle) == "rules: chaos\nsize: 6\n" + written);
  CHECK(puzzle.clues.front() == readFact("equation(Weißer_Punkt,r1c1=r1c2+1,or,r1c2=r1c1+1)", puzzle.board));
  CHECK(contains(clueRulesOf(puzzle, english()).front(), "Weißer Punkt: Neighbours differ by 1"));
}

TEST_CASE("a mistyped rule is refused with its line and its cause", "[clues]") {
  CHECK(contains(causeOfRefusal([&] { ownRulePuzzle("equation: r1c1+r1c2=5\n"); }), "Name: its sentence"));
  CHECK(contains(causeOfRefusal([&] { ownRulePuzzle("equation: V\n r1c1+r1c2=5 r2c1+r2c2=5\n"); }),
                 "a line of its own"));
  CHECK(contains(causeOfRefusal([&] { ownRulePuzzle("equation: V\n r1c1+r1c2=1 5\n"); }), "f:4"));
  CHECK(contains(causeOfRefusal([&] { ownRulePuzzle("equation: V\n r1c1+r1c7=5\n"); }), "off the 6x6 grid"));
  CHECK(contains(causeOfRefusal([&] { ownRulePuzzle("equation: V, X\n r1c1+r1c2=5\n"); }), "no comma"));
}

}  // namespace dueldoku::test
