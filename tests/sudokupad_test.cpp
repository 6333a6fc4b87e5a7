// SudokuPad and f-puzzles: links, their encodings, and what their drawings and rules are taken for.
#include <fmt/format.h>

#include <algorithm>

#include "catch.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "dueldoku/formats/sudokupad/lz_string.hpp"
#include "dueldoku/formats/sudokupad/zipped_json.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

using Refusals = std::vector<std::pair<std::string, std::string>>;

const std::string kDuels = "Chaos Construction, with a duel at each region border.";
const std::string kBoxes =
    "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,"
    "3]]]";

/// An empty 4x4 as zipped text.
std::string drawing(const std::string& shapes, const std::string& rules = kDuels) {
  return fmt::format(R"({{ce:[[,,,],[,,,],[,,,],[,,,]],metadata:{{rules:"{}"}}{}{}}})", rules,
                     shapes.empty() ? "" : ",", shapes);
}

/// The rules and the clues, or else the error.
std::string readingOf(const std::string& text, const ReadOptions& options = {}) {
  const PuzzleEntry entry = readPuzzles(text, "f", options).front();
  if (!entry.puzzle) return entry.error;
  return fmt::format("{} {}", nameOf(entry.puzzle->board.rules),
                     textOf(entry.puzzle->clues, entry.puzzle->board.grid()));
}

void checkRefusals(const Refusals& cases) {
  for (const auto& [text, cause] : cases) {
    INFO(text << "\n" << readingOf(text));
    CHECK(contains(readPuzzles(text, "f").front().error, cause));
  }
}

}  // namespace

TEST_CASE("compression gives what lz-string gives, and stops at its limit") {
  const std::string packed = "N4IgxgpgNlDOIC4DaTQDcCGUCuFEEYBfAXWMKA==";
  CHECK(sudokupad::compress(R"({"cells":[[{"value":1}]]})") == packed);
  CHECK(sudokupad::decompress(packed, 100) == R"({"cells":[[{"value":1}]]})");
  CHECK_FALSE(sudokupad::decompress(packed.substr(0, 30), 100));
  for (const char* text : {"", "a", "aaaaaaaa", "ü→🧩🧩🧩"})
    CHECK(sudokupad::decompress(sudokupad::compress(text), 100) == text);
  CHECK_THROWS_AS(sudokupad::decompress(sudokupad::compress(std::string(101, 'a')), 100), InputError);
}

TEST_CASE("zipped text stands for JSON") {
  CHECK(
      sudokupad::unzip(R"({ce:[,{v:7},],o:[],'a-b':t,r:f,c:123456,c1:#F,c2:5e5e5e,te:'it\'s "\n',w:-0.5})") ==
      R"({"cells":[{},{"value":7},{}],"overlays":[{}],"a-b":true,"rounded":false,"color":"#123456",)"
      R"("borderColor":"#FFFFFF","backgroundColor":"#5e5e5e","text":"it's \u0022\n","width":-0.5})");
}

TEST_CASE("every puzzle reads back from its link") {
  std::vector<Puzzle> puzzles = corpus("direct-9x9");
  puzzles.push_back(corpus("direct-5x5").front());
  puzzles.push_back(puzzleOf(4, "r1c1=1 r1c1>r1c2 score(r4c4)=-12 r1c1|r1c2 r3c4|r4c4"));
  puzzles.push_back(puzzleOf(7, "r2c2=7 r1c1|r2c1", "chaos"));
  puzzles.push_back(puzzleOf(16, "r1c1=16 r2c2=10", "classic"));
  puzzles.push_back(readPuzzle(
      "title: \"Ä\" \\ 🧩\nauthor: A\nsource: B\nrules: jigsaw\nsize: 4\nregions: AAAB CABB CCDB CDDD",
      "f"));
  for (const Puzzle& puzzle : puzzles)
    CHECK(writeDuel(readPuzzle(writeSudokuPadLink(puzzle), "f")) == writeDuel(puzzle));
}

TEST_CASE("a link is read however it is wrapped") {
  const std::string text = drawing("o:[{ct:[0.85,0.85],te:-1}]");
  const std::string packed = sudokupad::compress(text);
  for (const std::string& link :
       {text, "scl" + packed, "sudokupad.app/ctc" + packed + "?setting-nogrid=1",
        "https://sudokupad.app/?puzzleid=scl" + packed,
        "Play [here](https://app.crackingthecryptic.com/sudoku/scl" + packed + ").",
        "https://sudokupad.app/scl" + text, "title,link\nA,https://sudokupad.app/scl" + packed}) {
    CHECK(readingOf(link) == "duelling-regions score(r1c1)=-1");
  }
  int mended = 0;
  for (const Puzzle& puzzle : corpus("direct-6x6")) {
    std::string link = "scl" + sudokupad::compress(unpackLink(writeSudokuPadLink(puzzle)));
    if (!contains(link, "//")) continue;
    std::replace(link.begin(), link.end(), '+', ' ');
    CHECK(writeDuel(readPuzzle(link.erase(link.find("//"), 1), "f")) == writeDuel(puzzle));
    ++mended;
  }
  CHECK(mended > 0);
}

TEST_CASE("a link that holds no puzzle says what to do") {
  checkRefusals({{"https://sudokupad.app/ctc4x9abc", "is a short link"},
                 {"https://f-puzzles.com/?id=abcdefgh", "is a short link"},
                 {"https://example.org/abc", "open it, and use the long"},
                 {"https://example.org/penpa-edit/#m=edit&p=abc", "Penpa+ link"},
                 {"https://sudokupad.app/scfABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh", "compact \"scf\" form"},
                 {writeSudokuPadLink(modelPuzzle()).substr(0, 300), "damaged or cut short"},
                 {R"({"cells":[[{}]],})", "not JSON"},
                 {"{ce:[[,,", "cut short"},
                 {R"({"format":1,"steps":[]})", "it is a walkthrough"}});
}

TEST_CASE("marks are recognised in every style") {
  const Refusals cases{
      {"a:[{wp:[[0.5,0.8],[0.5,1.2]]},{wp:[[2.5,1.5],[1.5,1.5]]}]", "r1c1>r1c2 r2c2<r3c2"},
      {"l:[{wp:[[0.4,1.05],[0.5,0.95],[0.6,1.05]]},{wp:[[1.9,3.4],[2,3.5],[1.9,3.6]]}]",
       "r1c1<r1c2 r2c4>r3c4"},
      {"l:[{wp:[[0.4,0.9],[0.5,1.1],[0.6,0.9],[0.4,0.9]]}]", "r1c1>r1c2"},
      {"l:[{wp:[[0.5,0.8],[0.5,1.2],[0.4,1.1],[0.5,1.2],[0.6,1.1]]}]", "r1c1>r1c2"},
      {"o:[{ct:[0.5,1],te:'<'},{ct:[1,3.5],te:'V'},{ct:[3,0.5],te:'⬆\uFE0F'}]",
       "r1c1<r1c2 r1c4>r2c4 r3c1<r4c1"},
      {"u:[{ct:[1,0.5],te:'>',angle:90},{ct:[3.5,2],te:'▲',angle:-90}]", "r1c1>r2c1 r4c2<r4c3"},
      {"o:[{ct:[0.5,1],w:0.2,h:0.2,angle:45},{ct:[1,3.5],te:'◇'}]", "r1c1<>r1c2 r1c4<>r2c4"},
      {"l:[{wp:[[0.4,1],[0.5,1.1],[0.6,1],[0.5,0.9],[0.4,1]]}]", "r1c1<>r1c2"},
      {"o:[{ct:[0.88,0.9],te:'−2'},{ct:[1.2,1.2],te:0}],ca:[{ce:[[3,3]],v:'+1'}]",
       "score(r1c1)=-2 score(r2c2)=0 score(r4c4)=+1"},
      {"l:[{wp:[[0,1],[1,1],[1,3]],c:#0,th:4},{wp:[[0,0],[4,0]],c:#0,th:4}]",
       "r1c1|r1c2 r1c2|r2c2 r1c3|r2c3"}};
  for (const auto& [shapes, clues] : cases) CHECK(readingOf(drawing(shapes)) == "duelling-regions " + clues);
  CHECK(readingOf(drawing("o:[{ct:[0.5,1],te:'◇'}]", "")) == "duelling-regions r1c1<>r1c2");
  CHECK(readPuzzles(drawing(cases[0].first), "f").front().notes.front() ==
        "f:1: read as duelling-regions, 4x4, with 2 arrows");
}

TEST_CASE("a shape that is not understood is named") {
  checkRefusals({{drawing("a:[{wp:[[0.5,0.5],[0.5,3.5]]}]"), "1 arrow at r1c1"},
                 {drawing("a:[{wp:[[0.3,1],[0.7,1]]}]"), "1 arrow at r1c2"},
                 {drawing("l:[{wp:[[0.4,0.8],[0.5,0.9],[0.6,0.8]]}]"), "1 line at r1c1"},
                 {drawing("l:[{wp:[[0,1],[1,1]],c:ff0000,th:4}]"), "1 line at r1c2"},
                 {drawing("l:[{d2:'M0 0L9 9'}]"), "SVG path"},
                 {drawing("o:[{ct:[0.5,1],w:0.2,h:0.2,r:t,c2:#0},{ct:[0.5,2],w:0.2,h:0.2,r:t,c1:#0}]"),
                  "2 circles, the first at r1c2"},
                 {drawing("o:[{ct:[0.5,1],te:'V'}]"), "1 text \"V\" at r1c2"},
                 {drawing("o:[{ct:[0.5,0.5],te:3}]"), "1 text \"3\" at r1c1"},
                 {drawing("o:[{ct:[0.5,4],te:'>'}]"), "1 text \">\" at r1c4"},
                 {drawing("ca:[{ce:[[0,0],[0,1]],v:3}]"), "1 cage at r1c1"},
                 {drawing("foglight:[[0,0]]"), "the rule \"foglight\""},
                 {drawing(kBoxes), "regions that are drawn"},
                 {drawing(kBoxes + ",o:[{ct:[0.5,1],te:'>'}]", ""), "1 text \">\" at r1c2"},
                 {drawing("", ""), "a grid without regions"},
                 {drawing("o:[{ct:[0.5,1],te:'>'},{ct:[0.5,1],te:'◇'}]"), "two different marks on one edge"},
                 {"{ce:[[,,,],[,,,]]}", "2 rows of 4 cells"}});
  CHECK(readingOf(drawing("ca:[{ce:[[0,0],[0,1]]}],o:[{ct:[0.5,1],te:'>'}]"), {true}) ==
        "duelling-regions r1c1>r1c2");
}

TEST_CASE("rules are understood only in the words of ours") {
  for (const char* rules :
       {"Normal 4x4 Sudoku rules apply, i.e. each row, column and 2x2 box holds 1–4. Have fun!",
        "Digits may not repeat in a row, column or box.", "Es gelten die normalen Sudoku-Regeln."}) {
    CHECK(readingOf(drawing(kBoxes, rules)) == "classic ");
  }
  CHECK(readingOf(drawing("", "Divide the grid into four regions of four connected cells.")) == "chaos ");
  for (const char* rules :
       {"Wherever two regions meet, a duel takes place. The runs' other\\ncells get nothing.",
        "At each region border the two neighbouring sequences of cells fight a duel, "
        "which the one with the higher total wins.",
        "An jeder Regionsgrenze findet ein Duell statt. Ein Pfeil zeigt auf den "
        "Verlierer. Nicht alle Pfeile sind gegeben."}) {
    CHECK(readingOf(drawing("", rules)) == "duelling-regions ");
  }
  for (const std::string rule :
       {"Normal sudoku rules do not apply", "Digits may repeat in a box", "Use the digits 1 to 9",
        "Digits do not repeat on a diagonal", "Cells a knight's move apart differ"}) {
    checkRefusals(
        {{drawing(kBoxes, rule), fmt::format("the rule \"{}\"", rule)}, {drawing("", kDuels + rule), rule}});
  }
  for (const std::string rule :
       {"All arrows are given", "Digits across a border are not consecutive", "The corners sum to 10"})
    checkRefusals({{drawing("", kDuels + rule), rule}});
}

TEST_CASE("a grid is found inside a larger canvas") {
  const std::string text =
      "{ce:[[,,,,],[,{v:1},,,],[,,,,],[,,,,],[,,,,]],"
      "re:[[[1,1],[1,2],[1,3],[1,4]],[[2,1],[2,2],[2,3],[2,4]],[[3,1],[3,2],[3,3],[3,4]],[[4,1],[4,2],[4,3],["
      "4,4]]]";
  CHECK(readingOf(text + "}") == "jigsaw r1c1=1");
  checkRefusals({{text + ",o:[{ct:[0.5,1.5],te:7}]}", "\"7\" outside the grid"}});
}

TEST_CASE("f-puzzles has givens, a position, regions and cosmetic marks") {
  const auto grid = [](const std::string& first, const std::string& cell) {
    return fmt::format(
        "{{\"size\":4,\n \"grid\":[[{0},{1}],[{1},{1},{1},{1}],[{1},{1},{1},{1}],\n [{1},{1},{1},{1}]]",
        first, cell);
  };
  const std::string classic =
      grid(R"({"value":1,"given":true},{"value":2},{"centerPencilMarks":[3,4]})", "{}");
  CHECK(writeDuel(readPuzzle("https://f-puzzles.com/?load=" + sudokupad::compress(classic + "}"), "f")) ==
        "rules: classic\nsize: 4\ngivens: r1c1=1\nmarks: r1c2=2 r1c3={3,4}\n");
  const std::string open = R"({"region":null})";
  CHECK(readingOf(grid(fmt::format("{0},{0},{0}", open), open) +
                  R"(,"text":[{"cells":["R1C1","R1C2"],"value":">"}],)"
                  R"("rectangle":[{"cells":["R2C2","R3C2"],"width":0.25,"height":0.25,"angle":45}]})") ==
        "duelling-regions r1c1>r1c2 r2c2<>r3c2");
  checkRefusals(
      {{classic + R"(,"killercage":[{"cells":["R1C1"]}],"arrow":[]})", "not understood: 1 cage at r1c1 ("}});
}

}  // namespace dueldoku::test
