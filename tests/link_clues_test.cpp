// Sight lines, counts and cages in links: their drawings, the sentences that explain them, and --read.
#include "catch.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "workspace.hpp"

namespace dueldoku::test {
namespace {

const std::string kFindRegions = "Regions cannot overlap and must be located by the solver. ";
const std::string kCircle = "u:[{ct:[1.5,1.5],w:0.8,h:0.8,r:t,c1:#0}]";
const std::string kSquare = "u:[{ct:[1.5,1.5],w:0.8,h:0.8,c1:#0}]";
const std::string kSmallArrows = "a:[{wp:[[1.5,1.7],[1.5,1.9]]},{wp:[[1.7,1.3],[1.9,1.1]]}]";
const std::string kCageOfTwo = "ca:[{ce:[[0,0],[0,1]],v:5}]";

/// An empty 4x4 without regions, as zipped text.
std::string openGrid(const std::string& shapes, const std::string& rules) {
  return fmt::format(R"({{ce:[[,,,],[,,,],[,,,],[,,,]],metadata:{{rules:"{}"}},{}}})", rules, shapes);
}

/// The clues, or else the error.
std::string cluesIn(const std::string& text, const std::vector<std::string>& meanings = {}) {
  const PuzzleEntry entry = readPuzzles(text, "f", {.meanings = meanings}).front();
  return entry.puzzle ? textOf(entry.puzzle->clues, entry.puzzle->board.grid()) : entry.error;
}

}  // namespace

TEST_CASE("a shape means what the rules say") {
  const std::vector<std::array<std::string, 3>> cases{
      {kCircle, "A digit in a moon counts the surrounding cells in its region, including itself.",
       "around(r2c2)"},
      {kSquare,
       "A digit in a square shows how many orthogonally adjacent cells are in its region, including itself.",
       "beside(r2c2)"},
      {kCircle,
       "A circled digit counts the cells of its region that it sees in its row and column, including itself.",
       "sight(r2c2,N,E,S,W)"},
      {kSmallArrows,
       "A digit with arrows counts the cells of its region in those directions, including itself. Region "
       "borders "
       "block the view. For example, r2c2 might be 3.",
       "sight(r2c2,E,SW)"},
      {kSmallArrows + "," + kCircle,
       "A digit with arrows counts the cells of its region that it sees in those directions, excluding "
       "itself.",
       "sight-ahead(r2c2,E,SW)"},
      {kCageOfTwo, "Digits in a cage add up to its total. Digits cannot repeat in a cage.",
       "cage(r1c1,r1c2)=5"},
      {kCageOfTwo, "Cages show their sum. Each cage lies within one region.", "r1c1~r1c2 cage(r1c1,r1c2)=5"}};
  for (const auto& [shapes, rule, clues] : cases)
    CHECK(cluesIn(openGrid(shapes, kFindRegions + rule)) == clues);
}

TEST_CASE("a rule that differs by a word, or is not stated in full, is refused and named") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {kCircle, "A digit in a circle counts the surrounding odd cells in its region, including itself"},
      {kCircle, "A digit in a circle counts the surrounding cells not in its region, including itself"},
      {kCircle, "A digit in a circle counts the surrounding cells in its region"},
      {kSmallArrows,
       "A digit with arrows counts the cells of its region in those directions, including itself"},
      {kCageOfTwo, "Digits may repeat in a cage, and add up to its total"},
      {kCageOfTwo, "Digits in a cage add up to its total"}};
  for (const auto& [shapes, rule] : cases) {
    const std::string error = cluesIn(openGrid(shapes, kFindRegions + rule));
    INFO(error);
    CHECK((contains(error, "the rule \"" + rule) && contains(error, "give --read ")));
  }
}

TEST_CASE("the option --read settles what a shape means, and the link's answer tests that") {
  CHECK(cluesIn(openGrid(kCircle, kFindRegions + "Circles are nosy neighbours."), {"circles=beside"}) ==
        "beside(r2c2)");
  CHECK(cluesIn(openGrid(kSmallArrows, ""), {"arrows=sight", "grid=chaos"}) == "sight(r2c2,E,SW)");
  CHECK(contains(cluesIn(openGrid(kCircle, kFindRegions + "No row starts with 2."), {"circles=around"}),
                 "No row starts"));
  const Workspace space;
  CHECK(contains(space.run("dueldoku check --read circles=cage one.duel").err,
                 "circles=around or circles=beside"));
  // The 1 in r2c2 cannot count itself and a neighbour, but it can count one cell ahead.
  space.write(
      "link.txt",
      openGrid("a:[{wp:[[1.5,1.3],[1.5,1.1]]}]," + kCircle + ",solution:'3412214312344321'", kFindRegions));
  CHECK(contains(space.run("dueldoku convert --read circles=around,arrows=sight link.txt").err,
                 "own answer breaks"));
  const Result fitting = space.run("dueldoku convert --read arrows=sight-ahead link.txt");
  CHECK((fitting.status == 0 && !contains(fitting.err, "own answer breaks")));
}

TEST_CASE("a story does no harm, but a sentence that may be a rule stops the reading") {
  const std::string story = "I made this for my aunt in 2024. Thanks to all of my testers! ";
  const PuzzleEntry entry = readPuzzles(openGrid("o:[]", story + kFindRegions), "f").front();
  CHECK((entry.puzzle.value().board.rules == Rules::Chaos &&
         contains(entry.notes.back(), "not taken as a rule")));
  for (const std::string rule : {"Anti-camel", "This is an entropy sudoku", "They are all different",
                                 "Les cases voisines ne se suivent pas", "Each region is a snake"})
    CHECK(contains(cluesIn(openGrid("o:[]", kFindRegions + rule)), "the rule \"" + rule));
}

TEST_CASE("a changed duel rule does not pass as ours") {
  const std::string duels = "Chaos Construction, with a duel at each region border. ";
  for (const std::string rule :
       {"The run with the smaller sum wins", "The run with the larger sum loses",
        "The run with more cells wins", "An arrow marks a border and points at the winner",
        "Arrows point from the loser to the winner",
        "The winner gets as many points as the winning run has cells",
        "A diamond marks a duel that the right side wins", "Ein Pfeil zeigt auf den Gewinner"})
    CHECK(contains(cluesIn(openGrid("o:[]", duels + rule)), "the rule \"" + rule));
  for (const std::string rule :
       {"The larger sum wins and the smaller sum loses", "Arrows point from the winner to the loser"})
    CHECK(cluesIn(openGrid("o:[]", duels + rule)).empty());
}

TEST_CASE("a grid without regions is a classic only if its rules say so") {
  const auto rulesOf = [](const std::string& rules) {
    return readPuzzle(openGrid("o:[]", rules), "f", {.ignoreUnknown = true}).board.rules;
  };
  CHECK(rulesOf("Normal sudoku rules apply.") == Rules::Classic);
  CHECK(rulesOf("") == Rules::Chaos);
  CHECK(rulesOf("Normal sudoku rules apply. Cages in one region have the same total.") == Rules::Chaos);
}

TEST_CASE("every kind of clue reads back from its link, also beside duels") {
  const std::string kinds =
      "sight(r1c2,E,SW) sight-ahead(r2c2,N,SE) around(r3c3) beside(r3c3) cage(r4c1,r4c2,r5c2)=9 cage(r6c6)=2";
  for (const Puzzle& puzzle : {puzzleOf(6, kinds, "chaos"), puzzleOf(6, kinds, "classic"),
                               puzzleOf(6, "r1c2>r1c3 r1c2<>r2c2 score(r3c3)=-1 " + kinds)}) {
    const Puzzle again = readPuzzle(writeSudokuPadLink(puzzle), "f");
    CHECK(again.board.rules == puzzle.board.rules);
    CHECK(std::ranges::is_permutation(again.clues, puzzle.clues));
  }
  CHECK_THROWS(writeSudokuPadLink(puzzleOf(4, "sight(r1c1,E) sight(r1c1,S)", "chaos")));
}

TEST_CASE("a link has the pen on where regions are to be found, and small letters past 9") {
  CHECK(writeSudokuPadLink(modelPuzzle()).ends_with("?setting-toolpen=1"));
  Puzzle large = puzzleOf(12, "r1c1=11", "classic");
  large.statedDigits.assign(144, 10);
  const std::string json = unpackLink(writeSudokuPadLink(large));
  CHECK((contains(json, R"({"value":"b"})") && contains(json, R"("solution":"aaaa)")));
}

TEST_CASE("f-puzzles has killer cages, and metadata in cages that are not drawn") {
  CHECK(contains(cluesIn(contentOf(sourcePath("tests/data/rule-in-a-cage.json"))), "knight's move"));
  const std::string answer = "solution: 1234 3412 2143 4321";
  CHECK(contains(writeDuel(readPuzzle(contentOf(sourcePath("tests/data/solution-in-a-cage.json")), "f")),
                 answer));
  const std::string start = R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)";
  CHECK(contains(writeDuel(readPuzzle(start + R"("solution":"1234341221434321"})", "f")), answer));
  CHECK(cluesIn(start + R"("killercage":[{"cells":["R1C1","R2C1"],"value":"4"}]})") == "cage(r1c1,r2c1)=4");
  CHECK(cluesIn(start + R"("ruleset":"No rules provided. Please check the related video."})").empty());
  CHECK(contains(cluesIn(openGrid("foglight:[]", kFindRegions)), "the rule \"foglight\""));
}

}  // namespace dueldoku::test
