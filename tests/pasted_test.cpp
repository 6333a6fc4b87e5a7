// Classic and jigsaw puzzles as people paste them, and the text grid.
#include <algorithm>

#include "catch.hpp"
#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/pasted/digit_line.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

/// Its first row and its last column are empty, which is where forms are hardest to tell apart.
const std::string kLine = ".........4.6.8.1...8..2.45.2.4...8...6.8.7.1.8...1.36..3.6..97.64..7.5....85.1.4.";

/// The lines of the puzzles, or else their errors, each followed by a space.
std::string linesOf(const std::string& text) {
  std::string lines;
  for (const PuzzleEntry& entry : readPuzzles(text, "f"))
    lines.append(entry.puzzle ? writeDigitLine(*entry.puzzle) : entry.error).append(" ");
  return lines;
}

/// Each "@" of the pattern takes a cell, in turn. The pattern repeats until they are used up.
std::string laidOut(const std::string& pattern, const std::string& blank = ".",
                    const std::string& cells = kLine) {
  std::string text;
  for (std::size_t next = 0; next < cells.size();) {
    for (const char each : pattern)
      text += each != '@' ? std::string(1, each) : cells[next++] == '.' ? blank : cells.substr(next - 1, 1);
  }
  return text;
}

std::string framed(const std::string& top, const std::string& row, const std::string& rule,
                   const std::string& bottom, const std::string& blank = ".") {
  const std::string band = row + row + row;
  return laidOut(top + band + rule + band + rule + band + bottom, blank);
}

std::string sortedClues(const Puzzle& puzzle) {
  std::vector<std::string> clues;
  clues.reserve(puzzle.clues.size());
  for (const Fact& clue : puzzle.clues) clues.push_back(writeFact(clue, puzzle.board.grid()));
  std::sort(clues.begin(), clues.end());
  Puzzle rest = puzzle;
  rest.clues.clear();
  std::string text = writeDuel(rest);
  for (const std::string& clue : clues) text.append(clue).append(" ");
  return text;
}

}  // namespace

TEST_CASE("a line reads the same with any blank and any company") {
  for (const char* blank : {".", "0", "-", "_", "*", "x", "X", "?", "·", " "})
    CHECK(linesOf(laidOut("@", blank)) == kLine + " ");
  const std::string solution = laidOut("@", "1");
  const std::vector<std::string> texts{
      kLine + " ED=2.3/1.2/1.2",         kLine + "\t# a note: see http://example.org/x",
      kLine + ":1:" + solution,          "17 " + kLine,
      "Today's puzzle: " + kLine,        "Ten hard ones\n\n" + kLine,
      "```text\n" + kLine + "\n```",     solution + ",\"" + kLine + "\"",
      "1234123412341234;" + kLine,       laidOut("@ "),
      laidOut("@,", "0").substr(0, 161), laidOut("@@@@@@@@@/"),
      laidOut("@@@@@@@@@ ", "0")};
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(linesOf(text) == kLine + " ");
  }
}

TEST_CASE("a grid reads the same in any frame") {
  const std::string row = "| @ @ @ | @ @ @ | @ @ @ |\n";
  const std::string rule = "+-------+-------+-------+\n";
  const std::string cells = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n";
  const std::string between = "+---+---+---+---+---+---+---+---+---+\n";
  std::string labelled = "   1 2 3 4 5 6 7 8 9\n";
  for (const char label : std::string("ABCDEFGHJ")) labelled.append(1, label).append("  @ @ @ @ @ @ @ @ @\n");
  const std::vector<std::string> texts{
      laidOut("@@@@@@@@@\n"),
      laidOut("@@@@@@@@@\r\n\r\n", "0"),
      laidOut("@@@@@@@@@\n", "-"),
      laidOut("@@@@@@@@@\n", "X"),
      laidOut(" @ @ @ @ @ @ @ @ @\n", "_"),
      laidOut(labelled),
      laidOut(between + cells, " ") + between,
      framed("", "@@@ @@@ @@@\n", "\n", ""),
      framed("", "@@@|@@@|@@@\n", "-----------\n", ""),
      framed("", "@@@!@@@!@@@\n", "---!---!---\n", ""),
      framed("", "@ @ @ | @ @ @ | @ @ @\n", "------+-------+------\n", "", "-"),
      framed(rule, row, rule, rule),
      framed(rule, row, rule, rule, " "),
      framed("[code]\n" + rule, row, rule, rule + "[/code]\nAny hints?"),
      framed(" *-----------*\n", " |@@@|@@@|@@@|\n", " |---+---+---|\n", " *-----------*\n"),
      framed(".-------.-------.-------.\n", row, ":-------+-------+-------:\n",
             "'-------'-------'-------'\n"),
      framed("╔═══════╤═══════╤═══════╗\n", "║ @ @ @ │ @ @ @ │ @ @ @ ║\n", "╟───────┼───────┼───────╢\n",
             "╚═══════╧═══════╧═══════╝\n", "·"),
      framed("", cells, "", "", " "),
      framed("", "> @ @ @ @ @ @ @ @ @\n", "> - - - - - - - - - - -\n", ""),
      framed(" _______________________\n", row, "|_______|_______|_______|\n", ""),
      laidOut("\"@@@@@@@@@\",\n"),
      framed(rule, "| @ @ @ | @ @ @ | @ @ @ |  <- here\n", rule, rule),
      framed("0,1,2,3,4,5,6,7,8\n", "@,@,@,@,@,@,@,@,@\n", "", "", "0"),
      framed("25.12.2026\n", row, "", ""),
      framed("Puzzle, hard\n", "@,@,@,@,@,@,@,@,@\n", "", "", ""),
      laidOut("@\t@\t@\t@\t@\t@\t@\t@\t@\n", ""),
      laidOut("\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\"\n", ""),
      framed("[\n", "  [@, @, @, @, @, @, @, @, @],\n", "", "]\n", "0")};
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(linesOf(text) == kLine + " ");
  }
}

TEST_CASE("a grid survives what editors do to it") {
  CHECK(linesOf("1….2.3…4...2") == "1....2.3...4...2 ");
  const std::string trimmed = "\t1\n2\n\t\t3\n4\n5\n6\n7\n8\n\t\t\t\t\t\t\t\t9\n";
  CHECK(textOf(readPuzzle(trimmed, "f").clues, Grid::ofSize(9)) ==
        "r1c2=1 r2c1=2 r3c3=3 r4c1=4 r5c1=5 r6c1=6 r7c1=7 r8c1=8 r9c9=9");
  // An empty row of dashes is no rule, even where the next grid could make up the count.
  CHECK(linesOf("1--2\n----\n-3--\n---4\n2---\n-1--\n--3-\n---4\n") == "1..2.....3.....4 2....1....3....4 ");
}

TEST_CASE("grids follow each other, with their titles and authors") {
  const std::string grid = laidOut("@@@@@@@@@\n");
  const std::vector<PuzzleEntry> entries =
      readPuzzles("#ASomeone\n[Puzzle]\n" + grid + grid + "Grid 03\n" + grid + "\none\ntwo\n" + grid, "f");
  REQUIRE(entries.size() == 4);
  CHECK((entries[0].puzzle.value().author == "Someone" && entries[0].notes.empty()));
  CHECK((entries[1].title == "line 12" && entries[2].title == "Grid 03"));
  CHECK(entries[3].notes ==
        std::vector<std::string>{"f:32: left out as no part of a puzzle: \"one\" and 1 more line"});
}

TEST_CASE("letters and long numbers stand for digits") {
  CHECK(linesOf("A.C..D.B.a......") == "1.3..4.2.1...... ");
  CHECK(linesOf("O.D.\n.W.R\n....\n....") == "2.1..4.3........ ");
  std::string large;
  for (int row = 0; row < 16; ++row)
    large += std::string(row, '.').append(1, "9AGF"[row % 4]).append(15 - row, '.');
  const std::string rows = laidOut("@@@@@@@@@@@@@@@@\n", ".", large);
  CHECK(linesOf(rows) == large + " ");
  CHECK(linesOf(laidOut("@@@@ @@@@ @@@@ @@@@\n", "0", large)) == large + " ");
  std::string numbers;
  for (std::size_t cell = 0; cell < large.size(); ++cell)
    numbers.append(std::to_string(digitOfSymbol(large[cell]))).append(cell % 16 == 15 ? "\n" : " ");
  CHECK(linesOf(numbers) == large + " ");
  CHECK(linesOf(std::string("0F").append(254, '.')).starts_with("1G."));
}

TEST_CASE("a jigsaw comes with its regions after it, or drawn") {
  const std::string drawn =
      "+-----------+---+\n| 1   .   . | 2 |\n+---+   +---+   |\n| . | . | .   . |\n|   +---+---+   |\n"
      "| .   . | . | . |\n|   +---+   +---+\n| . | 3   .   . |\n+---+-----------+\n";
  const std::string jigsaw = "1..2.........3.. AAABCABBCCDBCDDD ";
  const std::vector<std::string> texts{
      jigsaw,
      "1..2.........3..1112312233423444",
      "1..2\n....\n....\n.3..\n\nRegions:\naaab\ncabb\nccdb\ncddd\n",
      "4 4\n1 - - 2\n- - - -\n- - - -\n- 3 - -\n0 0 0 1\n2 0 1 1\n2 2 3 1\n2 3 3 3\n",
      "regions,puzzle\nAAABCABBCCDBCDDD,1..2.........3..",
      drawn};
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(linesOf(text) == jigsaw);
  }
  CHECK(linesOf(laidOut("@@|@@|@@\n", ".", std::string("1").append(35, '.')))
            .ends_with(" AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF "));
}

TEST_CASE("pencil marks and a player's digits are a position") {
  const auto recordOf = [](const std::string& text) { return writeDuel(readPuzzle(text, "f")).substr(37); };
  const std::string rest = "\n. . . .\n. . . .\n. . . .\n";
  CHECK(recordOf("| 1 *23 | 1234 4 |" + rest) == "givens: r1c1=1 r1c4=4\nmarks: r1c2={2,3}\n");
  CHECK(recordOf("<1> 23 23 4" + rest) == "givens: r1c1=1\nmarks: r1c4=4 r1c2={2,3} r1c3={2,3}\n");
  CHECK(recordOf("1 23 3 u4" + rest) == "givens: r1c1=1\nmarks: r1c3=3 r1c4=4 r1c2={2,3}\n");
  CHECK(recordOf("[Puzzle]\n1 . . ." + rest + "[State]\n1 2 . ." + rest)
            .ends_with("givens: r1c1=1\nmarks: r1c2=2\n"));
}

TEST_CASE("a table or a collection gives its puzzles and their titles") {
  const std::vector<PuzzleEntry> rows =
      readPuzzles("Name;Note;Puzzle;Time\n\"a; \"\"b\"\"\";\"two\nlines\";" + kLine +
                      ";1\n;;;\nc;;5,3E+80;1\nd;;;1\ne;;" + kLine,
                  "f");
  REQUIRE(rows.size() == 4);
  CHECK((rows[0].title == "a; \"b\"" && writeDigitLine(rows[0].puzzle.value()) == kLine && rows[3].puzzle));
  CHECK(contains(rows[1].error, "f:5:4: \"3E+80\" is a number to which a spreadsheet"));
  CHECK(contains(rows[2].error, "f:6: the row has nothing in column 3"));
  const std::vector<PuzzleEntry> games = readPuzzles(
      "<?xml version='1.0'?>\n<opensudoku><name>A &amp; B</name>\n<game data='123'/>\n<game data='" + kLine +
          "'/></opensudoku>",
      "f");
  REQUIRE(games.size() == 2);
  CHECK((games[0].error.starts_with("f:3: ") && games[1].puzzle.value().title == "A & B 2"));
}

TEST_CASE("a faulty paste is named, and never read as another puzzle") {
  const std::string grid = laidOut("@@@@@@@@@\n");
  const Cases cases{
      {kLine.substr(1), "it has 80 cells, where 9x9 needs 81"},
      {kLine.substr(1) + "x", "f:1:81: r9c9 holds \"x\", which is neither"},
      {"1.5.............", "f:1:3: r1c3 holds \"5\""},
      {grid.substr(10), "f:1:1: the grid has 8 rows of 9 cells"},
      {grid + "1........\n", "the grid has 10 rows of 9 cells"},
      {grid.substr(0, 20) + grid.substr(21), "f:3:1: this row has 8 cells, but others have 9"},
      {"NaN" + laidOut("@,@,@,@,@,@,@,@,@\n", "", kLine.substr(9) + kLine.substr(0, 9)).substr(1),
       "r1c1 holds \"NaN\""},
      {grid.substr(1), "f:1:1: this row has 8 cells"},
      {laidOut("@@|@@@@|@@@\n"), "the bars of this row do not stand between boxes"},
      {laidOut(",@,@,@,@,@,@,@,@,@\n", ""), "a column too many"},
      {laidOut("@,@,@,@,@,@,@,@,@\n", "") + ",,,,,,,,\n", "the grid has 10 rows"},
      {std::string("1").append(24, '.'), "a 5x5 grid has no boxes"},
      {"1..2.........3.. AAABCABACCDBCDDD", "f:1:18: the region of r1c1 has 5 cells, not 4"},
      {"<opensudoku>\n<game data=1/>", "f:2: not XML"},
      {"Dear all,\nno puzzle today.", "f:1:1: expected \"key: value\", digits, a grid or a link"}};
  for (const auto& [text, cause] : cases) {
    const std::vector<PuzzleEntry> entries = readPuzzles(text, "f");
    INFO(text << "\n" << linesOf(text));
    CHECK((entries.size() == 1 && contains(entries[0].error, cause)));
  }
  CHECK(linesOf(grid.substr(20) + "\n" + grid).ends_with("which no puzzle has " + kLine + " "));
}

TEST_CASE("a text grid has its marks where they stand") {
  const std::string text =
      "rules: duelling-regions\n"
      "+-----+-----+-----+-----+\n"
      "| 1   >     :   -1:     |\n"
      "+  ^  +     +  o  +-----+\n"
      "|     o 2 +2|     :    0|\n"
      "+     +  v  +     +     +\n"
      "|     :     <     :     |\n"
      "+     +     +     +     +\n"
      "|     :     :     :     |\n"
      "+-----+-----+-----+-----+\n";
  const Puzzle puzzle =
      puzzleOf(4,
               "r1c1=1 r2c2=2 r1c1>r1c2 r2c1>r1c1 r2c2>r3c2 r3c3>r3c2 r1c3<>r2c3 r2c1<>r2c2 "
               "score(r1c3)=-1 score(r2c2)=2 score(r2c4)=0 r1c4|r2c4 r2c2|r2c3");
  CHECK(writeTypedGrid(puzzle) == text);
  CHECK(sortedClues(readPuzzle(text, "f")) == sortedClues(puzzle));
  const std::string loose =
      "+-+-+-+-+\n|1>.:−1:|\n+↑+ +◇+-+\n\n| <> 2+2|:0 |\n+ +V+ + +\n|:<:|\n+ + + + +\n|:::|\n+-+-+-+-+\n";
  Puzzle typed = readPuzzle(loose, "f");
  typed.title.clear();
  CHECK(sortedClues(typed) == sortedClues(puzzle));
  const auto errorWith = [&](const std::string& old, const std::string& with) {
    return readPuzzles(std::string(text).replace(text.find(old), old.size(), with), "f").front().error;
  };
  CHECK(errorWith("2 +2", "2  2").starts_with("f:5:8: r2c2 holds \"2  2\""));
  CHECK(errorWith("+  ^", "+  <").starts_with("f:4:2: \"<\" stands between r1c1 and r2c1"));
  CHECK(errorWith(":     <", "<").starts_with("f:7:1: the grid has 4 rows, but this line has 3 columns"));
  CHECK(errorWith("duelling-regions", "chaos").ends_with("have no duels"));
  CHECK(errorWith("\n", "\ngivens: r1c1=2\n").starts_with("f:2:9: two different digits in one cell"));
}

TEST_CASE("every puzzle reads back from its text grid") {
  std::vector<Puzzle> puzzles = corpus("direct-9x9");
  for (const Puzzle& puzzle : corpus("direct-5x5")) puzzles.push_back(puzzle);
  for (const Puzzle& puzzle : puzzles) {
    // The diagram that opens a walkthrough is a text grid too.
    const Puzzle drawn = readPuzzle(drawTextGrid(puzzle, Position(puzzle), {}), "f");
    CHECK(std::all_of(puzzle.clues.begin(), puzzle.clues.end(), [&](const Fact& clue) {
      return std::count(drawn.clues.begin(), drawn.clues.end(), clue) == 1;
    }));
  }
  puzzles.push_back(
      puzzleOf(6, "r1c1|r1c2 r1c1>r1c2 r1c1|r5c5 r2c2!=3 sum(r3c3,r3c4)=5 score(r4c4)=-12 r4c4=6"));
  puzzles.push_back(puzzleOf(5, "", "chaos"));
  puzzles.push_back(puzzleOf(16, "r1c1=16 r2c2=10 r4c4|r4c5", "classic"));
  puzzles.push_back(
      readPuzzle("rules: jigsaw\nsize: 4\nregions: AAAB CABB CCDB CDDD\nmarks: r1c1={1,2}", "f"));
  for (const Puzzle& puzzle : puzzles)
    CHECK(sortedClues(readPuzzle(writeTypedGrid(puzzle), "f")) == sortedClues(puzzle));
}

}  // namespace dueldoku::test
