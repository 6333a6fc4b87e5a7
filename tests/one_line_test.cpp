// What people put on one line: several puzzles, a link with digits, and HoDoKu's position. Also marks as
// clues.
#include <algorithm>

#include "catch.hpp"
#include "dueldoku/formats/pasted/digit_line.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "workspace.hpp"

namespace dueldoku::test {
namespace {

using Readings = std::vector<std::string>;

const std::string kFirst =
    "7.9..235........2.....457..3......9.24..3.6......8......1.....6896.....7.3....4..";
const std::string kSecond =
    "5.1...4...84.5...22.....1.5......628.....3....48....3963......4.9.72......7.3....";

/// Each puzzle as a line of digits, or else its error.
Readings readingsOf(const std::string& text) {
  Readings readings;
  for (const PuzzleEntry& entry : readPuzzles(text, "f"))
    readings.push_back(entry.puzzle ? writeDigitLine(*entry.puzzle) : entry.error);
  return readings;
}

std::string withBlank(std::string line, char blank) {
  std::replace(line.begin(), line.end(), '.', blank);
  return line;
}

}  // namespace

TEST_CASE("puzzles that share a line are all read") {
  const std::vector<PuzzleEntry> entries =
      readPuzzles(contentOf(sourcePath("tests/data/two-on-a-line.txt")), "f");
  REQUIRE(entries.size() == 2);
  CHECK((entries[0].title == "line 1" && entries[1].title == "line 1 (2)"));
  for (const char* pattern : {"{} {}", "{}\t{}", "{},{}", "\"{}\";\"{}\"", "[\"{}\", \"{}\"]",
                              "{} 2.3 {} 7.1", "Two more: {}\u00a0{}", "name,puzzle\nboth,{} {}"}) {
    INFO(pattern);
    CHECK(readingsOf(fmt::format(fmt::runtime(pattern), kFirst, withBlank(kSecond, '0'))) ==
          Readings{kFirst, kSecond});
  }
  const std::string small = "1.3..4.2.1.3....";
  CHECK(readingsOf(fmt::format("{0}\n{1} {0} {2}\n{1}", kFirst, kSecond, small)) ==
        Readings{kFirst, kSecond, kFirst, small, kSecond});
}

TEST_CASE("each jigsaw on a shared line keeps its own regions") {
  const Readings both{"1..2.........3.. AAABCABBCCDBCDDD", "2..1.........4.. ABBBAABCADCCDDDC"};
  for (const char* pattern : {"{0} {1} {2} {3}", "{1} {0} {3} {2}", "{0}{1} {2}{3}"}) {
    INFO(pattern);
    CHECK(readingsOf(fmt::format(fmt::runtime(pattern), both[0].substr(0, 16), both[0].substr(17),
                                 both[1].substr(0, 16), both[1].substr(17))) == both);
  }
}

TEST_CASE("a faulty puzzle on a shared line gets its own error") {
  const Readings cut = readingsOf(kFirst + " " + kSecond.substr(1));
  REQUIRE(cut.size() == 2);
  CHECK((cut[0] == kFirst && cut[1].starts_with("f:1:83: ") && contains(cut[1], "it has 80 cells")));
  const Readings slip = readingsOf("q" + kFirst.substr(1) + " " + kSecond);
  REQUIRE(slip.size() == 2);
  CHECK((slip[0].starts_with("f:1:1: r1c1 holds \"q\"") && slip[1] == kSecond));
}

TEST_CASE("a solution, a position, a mask or an id beside a puzzle is no second puzzle") {
  std::string mask = withBlank(kFirst, '0');
  std::replace_if(
      mask.begin(), mask.end(), [](char each) { return each != '0'; }, '1');
  for (const std::string& beside : {withBlank(kFirst, '1'), "71" + kFirst.substr(2), withBlank(kFirst, '0'),
                                    mask, std::string("2024010112000000"), std::string("0.12345678901234")}) {
    INFO(beside);
    CHECK(readingsOf(fmt::format("{},{}", kFirst, beside)) == Readings{kFirst});
  }
}

TEST_CASE("a link with the digits in it is that puzzle") {
  for (const char* pattern :
       {"https://example.org/sudoku.htm?bd={}", "https://example.org/play/?s={}&d=3#top", "sudoku.htm?bd={}",
        "play/?id=1234123412341230&s={}", "www.example.org/p/{}/", "https://hyper.example/#{}",
        "Try https://example.org/?p={}, it is hard", "[this one](https://example.org/?p={})",
        "name,link\nmine,https://example.org/?p={}"}) {
    for (const char blank : {'0', '.'}) {
      const std::string text = fmt::format(fmt::runtime(pattern), withBlank(kFirst, blank));
      INFO(text);
      CHECK(readingsOf(text) == Readings{kFirst});
      CHECK(isPuzzleText(text));
    }
  }
  const std::string site = "https://example.org/?p=";
  CHECK(readingsOf(site + "7%2E" + kFirst.substr(2)) == Readings{kFirst});
  CHECK(readingsOf(site + withBlank(kFirst, '1') + "&start=" + kFirst) == Readings{kFirst});
  CHECK(readingsOf(site + kFirst + " " + site + kSecond) == Readings{kFirst, kSecond});
  CHECK(readingsOf(kFirst + " from " + site + kFirst) == Readings{kFirst});
  CHECK(readingsOf(writeSudokuPadLink(readPuzzle(kFirst, "f")) + " " +
                   writeSudokuPadLink(readPuzzle(kSecond, "f"))) == Readings{kFirst, kSecond});
}

TEST_CASE("a link whose digits are not the whole puzzle is refused") {
  for (const char* page : {"killersudoku.htm", "SudokuX.htm", "jigsaw.htm"})
    CHECK(contains(readingsOf(fmt::format("https://example.org/{}?bd={}", page, kFirst)).at(0),
                   "names the variant"));
  CHECK(contains(readingsOf("https://example.org/?id=1234123412341230").at(0), "works offline"));
  CHECK(contains(readingsOf("https://example.org/?bd=" + kFirst.substr(1)).at(0), "works offline"));
}

TEST_CASE("HoDoKu's line gives the placed digits and struck candidates as marks") {
  const std::string grid = "7+1" + kFirst.substr(2, 78) + "+9";
  for (const char* pattern :
       {":0000:x:{}:614 429 814:::", " :0603-1:37:{}:429 614 814:318::4", ":0000::{}:814 614 429"}) {
    const std::string line = fmt::format(fmt::runtime(pattern), grid);
    INFO(line);
    const Puzzle puzzle = readPuzzle(line, "f");
    CHECK(writeDigitLine(puzzle) == kFirst);
    CHECK(textOf(puzzle.marks, puzzle.board.grid()) == "r1c2=1 r9c9=9 r1c4!={6,8} r2c9!=4");
    CHECK(isPuzzleText(line));
  }
  CHECK(readingsOf(fmt::format("{0}\n:0000:x:{1}:::\n:0000:x:{0}:::", kSecond, grid)) ==
        Readings{kSecond, kFirst, kSecond});
}

TEST_CASE("a fault in HoDoKu's line is named and placed") {
  CHECK(readingsOf(":0000:x:" + kFirst.substr(1) + ":::") ==
        Readings{"f:1:9: the grid of this HoDoKu line has 80 cells, where it needs 81"});
  CHECK(readingsOf(":0000:x:7+" + kFirst.substr(1) + ":::") ==
        Readings{"f:1:11: a digit from 1 to 9 must follow \"+\""});
  CHECK(readingsOf(":0000:x:" + kFirst + ":614 40:::")
            .at(0)
            .starts_with("f:1:95: \"40\" is no struck candidate"));
}

TEST_CASE("a puzzle of candidates alone has one solution with --marks-as-clues") {
  const Workspace space;
  space.write("marks.txt", contentOf(sourcePath("tests/data/candidates-only.txt")));
  const Result without = space.run("dueldoku check marks.txt");
  CHECK((without.status == 1 && contains(without.err, "--marks-as-clues")));
  CHECK(contains(space.run("dueldoku check --format json --marks-as-clues marks.txt").out,
                 R"("solutions":"one")"));
  const Result solved = space.run("dueldoku solve --format json --marks-as-clues marks.txt");
  CHECK(contains(solved.out, R"("solution":"1234341221434321")"));
  space.write("walk.json", solved.out);
  CHECK(space.run("dueldoku verify walk.json").status == 0);
  for (const char* command : {"rate", "hint", "sheet", "why r1c1=1"})
    CHECK(space.run(fmt::format("dueldoku {} --marks-as-clues marks.txt", command)).status == 0);
  CHECK(contains(space.run("dueldoku convert --marks-as-clues marks.txt").out, "known: r1c1={1,2} "));
  space.write("clash.duel", "rules: classic\nsize: 4\ngivens: r1c1=1\nmarks: r1c1=2\n");
  CHECK(contains(space.run("dueldoku check --marks-as-clues clash.duel").err,
                 "two different digits in one cell"));
}

TEST_CASE("a jigsaw may have regions in pieces, and keeps them in every form") {
  const Workspace space;
  const std::string pieces = "1.2..3.4........ AABBCDDCCDDCAABB";
  for (const std::string& line : {pieces, std::string("12.............. ABABCDCDABABCDCD")}) {
    INFO(line);
    CHECK(readingsOf(line) == Readings{line});
    for (const char* form : {"duel", "text", "sudokupad"}) {
      CHECK(space.run(fmt::format("dueldoku convert --to {} '{}' | dueldoku convert --to line -", form, line))
                .out == line + "\n");
    }
  }
  CHECK(contains(readPuzzles(pieces, "f").at(0).notes.at(0),
                 "has 3 regions in separate pieces, such as the one that holds r1c1 and r4c1"));
  const std::string unique = "123.2..3.3....1. AABBCDDCCDDCAABB";
  CHECK(contains(space.run("dueldoku check --format json '" + pieces + "'").out, R"("solutions":"none")"));
  CHECK(contains(space.run("dueldoku solve --format json '" + unique + "'").out,
                 R"("solution":"1234214343213412")"));
  CHECK(space.run("dueldoku solve --format json '" + unique + "' | dueldoku verify -").status == 0);
  // A solution with two cells swapped names no regions.
  CHECK(readingsOf("1.3..4.2.1.3.... 2134341221434321") == Readings{"1.3..4.2.1.3...."});
}

TEST_CASE("with --with-marks a position survives a line and a link") {
  const Workspace space;
  const auto roundTrip = [&](const std::string& form, const std::string& record) {
    space.write("marked.duel", record);
    const Puzzle puzzle =
        readPuzzle(space.run("dueldoku convert --with-marks marked.duel --to " + form).out, "f");
    return textOf(puzzle.clues, puzzle.board.grid()) + " / " + textOf(puzzle.marks, puzzle.board.grid());
  };
  const std::string jigsaw =
      "rules: jigsaw\nsize: 4\nregions: AAAB CABB CCDB CDDD\ngivens: r1c1=1\nmarks: r1c2=3 r2c1={2,4} "
      "r4c4!=1";
  CHECK(roundTrip("line", jigsaw) == "r1c1=1 / r1c2=3 r2c1!={1,3} r4c4!=1");
  CHECK(roundTrip("sudokupad", jigsaw) == "r1c1=1 / r1c2=3 r2c1={2,4} r4c4={2,3,4}");
  CHECK(contains(space.run("dueldoku convert --to line marked.duel").err, "--with-marks carries them"));
  CHECK(
      roundTrip("sudokupad",
                "rules: duelling-regions\nsize: 4\nties: r1c1<>r1c2\nmarks: r1c3~r1c4 r2c1|r3c1 r2c2~r4c4") ==
      "r1c1<>r1c2 / r1c3~r1c4 r2c1|r3c1 r2c2~r4c4");
  const std::string hodoku = ":0000:x:7+1" + kFirst.substr(2) + ":614 814 429:::";
  CHECK(space.run("dueldoku convert --to line --with-marks " + ("'" + hodoku + "'")).out == hodoku + "\n");
}

TEST_CASE("a mark that a line or a link cannot carry is named") {
  const Workspace space;
  for (const std::string mark : {"sum(r2c1,r2c2)=5", "r1c1=2"}) {
    space.write("marked.duel", "rules: classic\nsize: 4\ngivens: r1c1=1\nmarks: " + mark);
    for (const std::string form : {"line", "sudokupad"}) {
      const Result result = space.run("dueldoku convert --with-marks marked.duel --to " + form);
      CHECK((result.status == 2 && result.out.empty() &&
             contains(result.err, "cannot carry the mark " + mark)));
    }
  }
}

TEST_CASE("generate takes its grid from a puzzle of candidates with --marks-as-clues") {
  const Workspace space;
  space.write("marks.txt", contentOf(sourcePath("tests/data/candidates-only.txt")));
  CHECK(contains(space.run("dueldoku generate --grid marks.txt").err, "--marks-as-clues"));
  CHECK(contains(space.run("dueldoku generate --grid marks.txt --marks-as-clues --seed 1").out,
                 "solution: 1234 3412 2143 4321"));
}

}  // namespace dueldoku::test
