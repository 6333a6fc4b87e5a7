// Reading and writing facts, puzzles and walkthroughs.
#include "catch.hpp"
#include "dueldoku/engine/exact/verify.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/formats/duel_file.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/walkthrough_json.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

const std::string kHead = "rules: duelling-regions\nsize: 6\n";

std::string errorOf(const std::string& text) { return readPuzzles(text, "f").front().error; }

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  return text.replace(text.find(old), old.size(), with);
}

}  // namespace

TEST_CASE("every kind of fact reads back as it is written") {
  const std::string text =
      "r1c2=5 r1c2={5,6} r1c2!=5 r1c2!={5,6} r1c2~r4c3 r1c2|r1c3 r1c2>r1c3 r1c2<r1c3 r1c2<>r1c3 r1c2!<>r1c3 "
      "sum(r2c3,r3c3)=6 sum(r2c3,r3c3)!={5,6} points(r1c2,r1c3)=-1 points(r1c3,r1c2)={0,+2} score(r1c2)=-1 "
      "false";
  const Board board = puzzleOf(6, "").board;
  CHECK(textOf(factsOf(text, board), board.grid()) == text);
  CHECK(factsOf("r1c3<r1c2", board) == factsOf("R1C2>R1C3", board));
}

TEST_CASE("a puzzle reads back as it is written") {
  const std::string text =
      "title: First Blood\nauthor: A\nsource: B\n" + kHead +
      "givens: r1c1=1\narrows: r1c4<r2c4 r5c1>r6c1\nties: r1c3<>r2c3\nscores: r1c6=-1 r2c2=+2 r2c6=0\n"
      "borders: r1c1|r1c2\nknown: r2c2!=3 r4c4~r5c5\nmarks: r6c6=2\n";
  CHECK(writeDuel(readPuzzle(text, "f")) == text);
  const std::string jigsaw = "rules: jigsaw\nsize: 4\nregions: AAAB CABB CCDB CDDD\n";
  CHECK(writeDuel(readPuzzle(jigsaw, "f")) == jigsaw);
}

TEST_CASE("a malformed file gets its file, line and cause") {
  CHECK(errorOf(kHead + "# note\n\narows: r1c1>r1c2") ==
        "f:5: unknown key \"arows\"; did you mean \"arrows\"?");
  CHECK(errorOf(kHead + "givens: r7c1=1") == "f:3: \"r7c1=1\": r7c1 is off the 6x6 grid");
  CHECK(errorOf(kHead + "givens: r1c1=7") == "f:3: \"r1c1=7\": a digit must be from 1 to 6");
  CHECK(errorOf(kHead + "arrows: r1c1>r2c2") == "f:3: \"r1c1>r2c2\": r1c1 and r2c2 do not touch");
  CHECK(errorOf("size: 6") == "f:1: the puzzle has no \"rules\" line");
  CHECK(contains(errorOf(kHead + "arrows: r1c1>r1c2\nties: r1c2<>r1c1"),
                 "f:4: two different marks on one edge"));
  CHECK(contains(errorOf(kHead + "givens: r1c1=1 r1c1=2"), "two different digits in one cell"));
  CHECK(contains(errorOf(kHead + "scores: r1c1=1 r1c1=2"), "two different scores in one cell"));
  CHECK(contains(errorOf(kHead + "arrows: r1c1<>r1c2"), "does not belong under \"arrows\""));
  CHECK(contains(errorOf(kHead + "givens: r1c1=1x"), "unexpected \"x\""));
  CHECK(contains(errorOf(kHead + "givens: r99999999999c1=1"), "too large"));
  CHECK(contains(errorOf(kHead + "size: 6"), "also given on line 2"));
  CHECK(contains(errorOf(kHead + "solution: 123"), "expected 36 cells"));
  CHECK(contains(errorOf(kHead + "solution: 1\u00A02"), "not ASCII"));
  CHECK(contains(errorOf("rules: classic\nsize: 4\nborders: r1c1|r1c2"), "contradicts the given regions"));
  CHECK(contains(errorOf(kHead + "cages: cage(r1c1,r1c2)=9"), "not supported"));
  CHECK(contains(errorOf("rules: chaos\nsize: 10"), "f:2: the size must be from 4 to 9"));
  CHECK(contains(errorOf("rules: chaos\nsize: 6\nscores: r1c1=0"), "have no duels"));
  CHECK(contains(errorOf("rules: jigsaw\nsize: 4\nregions: AAAB CBBA CCDB CDDD"), "r2c4 is cut off"));
  CHECK_THROWS_AS(readPuzzles("# nothing\n", "f"), InputError);
  CHECK_THROWS_AS(readPuzzles(std::string("size\0", 5), "f"), InputError);
}

TEST_CASE("one bad puzzle does not spoil the others") {
  const std::vector<PuzzleEntry> entries = readPuzzles("title: a\nsize: x\n---\n" + kHead + "---\n", "f");
  REQUIRE(entries.size() == 2);
  CHECK((entries[0].title == "a" && !entries[0].puzzle && entries[1].puzzle));
}

TEST_CASE("encodings and line ends do not change a puzzle") {
  const std::string clean = writeDuel(readPuzzle("title: Räte\n" + kHead + "scores: r1c1=-1 r2c2=2", "f"));
  const std::string latin =
      "title: R\xE4te\r\nRules: Duelling-Regions\r\nsize: 6\r\nscores: R1C1=-1; r2c2=+2\r\n";
  std::string utf16 = "\xFF\xFE";
  for (const char each : latin) utf16.append({each, '\0'});
  CHECK(writeDuel(readPuzzle(latin, "f")) == clean);
  CHECK(writeDuel(readPuzzle(utf16, "f")) == clean);
  CHECK(writeDuel(readPuzzle("\xEF\xBB\xBF" + replaced(clean, "-1", "−1"), "f")) == clean);
}

TEST_CASE("a line of digits is a classic puzzle") {
  const std::vector<PuzzleEntry> entries = readPuzzles("1.3..4.2........ 2.3\n1234\n", "f");
  CHECK(writeDuel(entries[0].puzzle.value()) ==
        "title: line 1\nrules: classic\nsize: 4\ngivens: r1c1=1 r1c3=3 r2c2=4 r2c4=2\n");
  CHECK(contains(entries[1].error, "f:2:"));
}

TEST_CASE("control characters are shown, not obeyed") {
  CHECK(printable("a\x1b[31m\nb\xC2\x9B ü") == "a␛[31m b\uFFFD ü");
}

TEST_CASE("a saved walkthrough reads back whole") {
  const Walkthrough walk = walkOf(corpus("tricky-6x6")[1]);
  const std::string json = writeWalkthrough(walk);
  const Walkthrough again = readWalkthroughs(json, "f").front().walk.value();
  CHECK(writeWalkthrough(again) == json);
  CHECK(writeText(again, english(), {}, {}) == writeText(walk, english(), {}, {}));
}

TEST_CASE("a walkthrough saved in format 1 still opens and verifies") {
  const Walkthrough walk =
      readWalkthroughs(contentOf(sourcePath("tests/data/format-1.json")), "f").front().walk.value();
  CHECK(exact::verify(walk).passed());
  CHECK(contains(writeText(walk, english(), {}, {}), "> A note by its author."));
}

TEST_CASE("a malformed walkthrough gets its line, step and cause") {
  const std::string json = writeWalkthrough(walkOf(corpus("direct-4x4").front())) + "\n";
  const std::vector<WalkthroughEntry> entries =
      readWalkthroughs(replaced(json, "\"concludes\":[\"", "\"concludes\":[\"x") + "{\"format\":1,,}\n" +
                           replaced(json, "\"format\":1", "\"format\":2") + json,
                       "f");
  REQUIRE(entries.size() == 4);
  CHECK(contains(entries[0].error, "f:1: step 1: \"x"));
  CHECK(contains(entries[1].error, "f:2: not JSON"));
  CHECK(contains(entries[2].error, "f:3: \"format\" must be the number 1"));
  CHECK(entries[3].walk);
  const auto read = [&](const std::string& old, const std::string& with) {
    return readWalkthroughs(replaced(json, old, with), "f").front();
  };
  CHECK_FALSE(read("\"rating\":", "\"rating\":null,\"was\":").walk.value().rating);
  CHECK(contains(read("\"effort\":", "\"was\":").error, "\"effort\" is missing"));
  CHECK(contains(read("\"text\":", "\"text\":\" \",\"was\":").error, "step 1: \"text\" must be"));
}

}  // namespace dueldoku::test
