// Reading and writing facts, puzzles and walkthroughs.
#include <array>
#include <istream>

#include "catch.hpp"
#include "dueldoku/engine/exact/verify.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/duel/typed_facts.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_stream.hpp"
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

TEST_CASE("a malformed file gets its file, line, column and cause") {
  CHECK(errorOf(kHead + "# note\n\narows: r1c1>r1c2") ==
        "f:5:1: unknown key \"arows\"; did you mean \"arrows\"?");
  CHECK(errorOf(kHead + "givens: r7c1=1") == "f:3:9: \"r7c1=1\": r7c1 is off the 6x6 grid");
  CHECK(errorOf(kHead + "givens: r1c1=7") == "f:3:9: \"r1c1=7\": a digit must be from 1 to 6");
  CHECK(errorOf(kHead + "arrows: r1c1>r2c2") == "f:3:9: \"r1c1>r2c2\": r1c1 and r2c2 do not touch");
  CHECK(errorOf("size: 6") == "f:1:1: the puzzle has no \"rules\" line");
  CHECK(contains(errorOf(kHead + "arrows: r1c1>r1c2\nties: r1c2<>r1c1"),
                 "f:4:7: two different marks on one edge"));
  CHECK(contains(errorOf(kHead + "givens: r1c1=1 r1c1=2"), "two different digits in one cell"));
  CHECK(contains(errorOf(kHead + "scores: r1c1=1 r1c1=2"), "two different scores in one cell"));
  CHECK(contains(errorOf(kHead + "arrows: r1c1<>r1c2"), "does not belong under \"arrows\""));
  CHECK(contains(errorOf(kHead + "givens: r1c1=1x"), "unexpected \"x\""));
  CHECK(contains(errorOf(kHead + "givens: r99999999999c1=1"), "too large"));
  CHECK(contains(errorOf(kHead + "size: 6"), "also given on line 2"));
  CHECK(contains(errorOf(kHead + "solution: 123"), "expected 36 cells"));
  CHECK(contains(errorOf(kHead + "solution: 1ü2"), "not ASCII"));
  CHECK(contains(errorOf("rules: classic\nsize: 4\nborders: r1c1|r1c2"), "contradicts the given regions"));
  CHECK(contains(errorOf(kHead + "cages: around(r1c1)"), "takes facts like cage(r1c1,r1c2)=9"));
  CHECK(contains(errorOf(kHead + "sights: sight(r1c1)"), "expected a direction"));
  CHECK(contains(errorOf(kHead + "sights: sight(r1c1,E,e)"), "one direction twice"));
  const std::string mixed =
      "sights: sight(r1c2,SW,E) sight-ahead(r2c2,N)\ncounts: around(r3c3)\ncages: cage(r2c1,r2c2,r1c1)=7\n";
  CHECK(contains(writeDuel(readPuzzle(kHead + mixed, "test")), mixed));
  CHECK(contains(errorOf("rules: chaos\nsize: 10"), "f:2:7: the size must be from 4 to 9"));
  CHECK(contains(errorOf("rules: chaos\nsize: 6\nscores: r1c1=0"), "have no duels"));
  CHECK(contains(errorOf("rules: jigsaw\nsize: 4\nregions: AAAB CABA CCDB CDDD"), "region A has 5 cells"));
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

TEST_CASE("a record reads the same however it is typed") {
  const std::string clean =
      "title: A long title\n" + kHead +
      "givens: r1c1=1 r2c2=3\narrows: r1c4<r2c4 r5c1>r6c1\nties: r1c3<>r2c3\nscores: r1c6=-1 r2c2=+2\n"
      "known: sum(r3c1,r3c2)={5,6} r4c4!=2\nsolution: 125436 361524 234651 613245 542163 456312\n"
      "solution-regions: AAAAAB ACDDBB EDDDFB EEFDFB EEFFFB CCCCCE\n";
  const std::vector<std::pair<std::string, std::string>> changes{
      {"duelling-regions", "Dueling Regions"},
      {"size: 6", "SIZE : 6 × 6  # small"},
      {"size: 6", "size:\n6"},
      {"long title", "long\n  title"},
      {"r1c1=1 r2c2=3", "R1C1 = 1,r2 c2=3;"},
      {"r1c1=1 ", "r1c1=1\n\ngivens: "},
      {"r1c1=1 ", "r1c1=1\u00A0"},
      {"r1c4<r2c4 r5c1>", "r1c4 < r2c4\n  r5c1 >\n"},
      {"r5c1>", "r5c1 → "},
      {"r1c3<>r2c3", "r1c3 < > r2c3 # the diamond: white"},
      {"<>", " ◇ "},
      {"=-1 r2c2=+2", " = – 1 r2c2= + 2"},
      {"sum(r3c1,r3c2)={5,6}", "SUM (r3c1; r3c2) = { 5 6 }"},
      {"!=", " ≠ "},
      {"125436 361524 ", "125436,\n361524 / "},
      {"125436 ", "125436\nsolution: "},
      {"solution-regions: AAAAAB", "Solution Regions:\naaaaab\n"}};
  for (const auto& [old, with] : changes) {
    INFO(with);
    CHECK(writeDuel(readPuzzle(replaced(clean, old, with), "f")) == writeDuel(readPuzzle(clean, "f")));
  }
  CHECK(errorOf(kHead + "givens: r1c1=1\n  r2c2 = 2, r3c3=7").starts_with("f:4:13: \"r3c3=7\""));
  CHECK(errorOf(kHead + "scores: r1c1=−1 r9c1=0").starts_with("f:3:17: "));
  CHECK(errorOf(kHead + "givens: r1c1=1\narrows r1c1>r1c2") == "f:4:1: expected a colon after \"arrows\"");
  CHECK(errorOf("title: a\nr1c1=1\n" + kHead).starts_with("f:2:1: expected \"key: value\""));
}

TEST_CASE("facts with lists in brackets are split whole") {
  const std::array lines{
      Excerpt{{1, 1}, "sight(r1c2, E, S) sight-ahead (r1c2,SE), cage(r1c1,r1c2) = 9 around(r2c2)"}};
  std::string text;
  for (const TypedFact& fact : splitFacts(lines, 4)) text.append(fact.text).append(" ");
  CHECK(text == "sight(r1c2,E,S) sight-ahead(r1c2,SE) cage(r1c1,r1c2)=9 around(r2c2) ");
}

TEST_CASE("what passes a limit is refused, and the next puzzle is read") {
  const auto repeated = [](const std::string& text, std::size_t count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {kHead + "title: " + std::string(kLongestLine, 'a'), "f:3: the line is longer than the limit"},
      {kHead + repeated("givens:" + std::string(kLongestLine / 2, ' ') + ",\n", 3),
       "f:1: the puzzle's text is larger"},
      {kHead + "givens: " + repeated("r1c1=1 ", kMostFacts + 1), "more than the limit of 50000 facts"},
      {kHead + std::string("givens:\0", 8), "f:3: the line holds a NUL byte"},
      {"{a:" + std::string(1000, '[') + std::string(1000, ']') + "}", "nested deeper than the limit"}};
  const std::string next = "\n---\n" + kHead;
  for (const auto& [text, cause] : cases) {
    const std::vector<PuzzleEntry> entries = readPuzzles(text + next, "f");
    REQUIRE(entries.size() == 2);
    CHECK((contains(entries[0].error, cause) && entries[1].puzzle));
  }
}

TEST_CASE("a stream reads only as far as its puzzle, however its bytes arrive") {
  /// Gives one byte at a time, and never ends.
  class Trickle : public std::streambuf {
   public:
    explicit Trickle(std::string text) : text_(std::move(text)) {}

   private:
    int_type underflow() override {
      char* next = &text_[given_++ % text_.size()];
      setg(next, next, next + 1);
      return traits_type::to_int_type(*next);
    }

    std::string text_;
    std::size_t given_ = 0;
  };
  std::string utf16;
  for (const char16_t unit : std::u16string(u"\uFEFFtitle: 🧩\r\nrules: chaos\r\nsize: 4\r\n---\r\n"))
    utf16.append({static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)});
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1.3..4.2.1.3....\r\n", "line 100"}, {"puzzle,title\n1.3..4.2.1.3....,ä\n", "ä"}, {utf16, "🧩"}};
  for (const auto& [text, title] : cases) {
    Trickle bytes(text);
    std::istream input(&bytes);
    PuzzleStream stream(input, "f");
    for (int count = 1; count < 100; ++count) stream.next();
    CHECK(stream.next().value().puzzle.value().title == title);
  }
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
