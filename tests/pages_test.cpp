// The words and pages of a walkthrough.
#include <filesystem>
#include <regex>
#include <sstream>

#include "catch.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/html_page.hpp"
#include "dueldoku/explain/pages/markdown_page.hpp"
#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/plan/details.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/techniques/regions/growth.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

std::string inWords(const std::string& facts) {
  const Board board = puzzleOf(6, "").board;
  return english().words(sayFacts(factsOf(facts, board), board.grid()), {&board.grid()});
}

std::string textAt(const Walkthrough& walk, Detail detail) {
  return writeText(walk, english(), {detail}, {10000});
}

/// Outside the diagrams.
int wordCount(const std::string& text) {
  int count = 0;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const bool diagram = contains(line, "┃") || contains(line, "━") ||
                         line.find_first_not_of(" 0123456789-=") == std::string::npos;
    std::istringstream words(diagram ? "" : line);
    for (std::string word; words >> word;) ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("every language has every message, with the same arguments") {
  CHECK(Language::codes() == std::vector<std::string>{"de", "en"});
  for (const std::string& code : Language::codes()) {
    for (const std::string& fault : Language::builtIn(code).faultsAgainst(english()))
      FAIL_CHECK(code << ": " << fault);
    CHECK(english().faultsAgainst(Language::builtIn(code)).empty());
  }
  for (const Technique& technique : catalogue())
    CHECK(english().entries().contains("title." + technique.name));
}

TEST_CASE("every message that the source names exists") {
  const std::regex key(
      "(?:message|tell|words|ui)\\((?:[^\"(),;]*\\? )?\"([a-z.-]*[a-z])\"(?: : \"([a-z.-]*[a-z])\")?[,)]");
  int found = 0;
  for (const char* folder : {"engine", "techniques", "explain", "setter"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath(folder))) {
      const std::string source = file.path().extension() == ".cpp" ? contentOf(file.path()) : "";
      for (std::sregex_iterator match(source.begin(), source.end(), key); match != std::sregex_iterator();
           ++match, ++found) {
        INFO(match->str());
        CHECK(english().entries().contains(match->str(1)));
        CHECK((!(*match)[2].matched || english().entries().contains(match->str(2))));
      }
    }
  }
  CHECK(found > 100);
}

TEST_CASE("a German piece or run stands in the case that its sentence needs") {
  const Language german = Language::builtIn("de");
  const Phrase piece = say::message("region.piece").with("cell", say::text("r1c1"));
  const Phrase single =
      say::message("hidden-single").with("digit", 5).with("house", piece).with("result", say::text("x"));
  CHECK(contains(german.words(single), "in der Gruppe bei r1c1"));
  CHECK(german.words(piece) == "die Gruppe bei r1c1");
}

TEST_CASE("a catalogue's faults are named") {
  Language broken = english();
  broken.define("row", "row {nummer}");
  CHECK(broken.faultsAgainst(english()) ==
        std::vector<std::string>{"\"row\" lacks {number}", "\"row\" has no argument \"nummer\""});
  CHECK_THROWS_AS(Language::fromJson("{\"row\": 1}"), InputError);
}

TEST_CASE("facts are told in words, with plurals and lists") {
  CHECK(inWords("r1c1={5,6}") == "r1c1 is 5 or 6");
  CHECK(inWords("r1c1={1,2,3} r1c2={1,2,3}") == "r1c1 and r1c2 are at most 3");
  CHECK(inWords("r1c1~r1c2 r1c2~r1c3 r1c3|r1c4") ==
        "r1c1, r1c2 and r1c3 join up, and a border separates r1c3 from r1c4");
  CHECK(inWords("r1c1|r1c2 r2c1|r2c2") == "borders separate r1c1 from r1c2 and r2c1 from r2c2");
  CHECK(inWords("points(r1c2,r1c3)!={+1,+2,+3,+4}") == "r1c2 does not beat r1c3");
}

TEST_CASE("cells that a region cannot take for one reason are named together") {
  const auto noRoom = [](Cell cell) {
    return say::message("obstacle.no-room").with("cell", say::cell(cell)).with("parts", 1);
  };
  const auto repeat = [](Cell cell, int digit) {
    return say::message("obstacle.repeat").with("cell", say::cell(cell)).with("digit", digit);
  };
  const Phrase obstacles =
      techniques::sayObstacles(say::anyOf({noRoom(0), repeat(1, 3), noRoom(2), repeat(3, 4)}));
  const std::string words = english().words(obstacles, {&Grid::ofSize(6)});
  INFO(words);
  CHECK(std::regex_search(words,
                          std::regex(R"(• r1c1 or r1c3 \([^)]*\)\n• r1c2 \([^)]*3\)\n• r1c4 \([^)]*4\))")));
}

TEST_CASE("one argument made twice is one key move") {
  Step step;
  step.technique = "duel-best-case";
  step.witness = {{Mark::Role::Run, {0, 1}}};
  Steps steps{step, step, step};
  for (Cell cell = 0; cell < 3; ++cell) steps[cell].concludes = {Fact::digitNot(cell, {6})};
  steps[2].witness = {{Mark::Role::Run, {2, 3}}};
  CHECK(keyMovesOf(steps, Dependencies(State(puzzleOf(6, "")), steps)) == std::vector{0, 2});
}

TEST_CASE("a wide character takes two columns") {
  CHECK(widthOf("r1c1") == 4);
  CHECK(widthOf("größer −1") == 9);
  CHECK(widthOf("数独 1") == 6);
}

TEST_CASE("prose holds no fact notation, in either language") {
  const std::regex notation(R"(c\d+(~|\||<|>|!?=)(r|\d|\{)|[{}]|points\(|sum\(|  | [.,])");
  Walkthrough walk = walkOf(corpus("tricky-6x6")[1]);
  for (const std::string& code : Language::codes()) {
    narrate(walk, Language::builtIn(code));
    for (const Step* step : allSteps(walk.steps)) {
      INFO(step->wording.text);
      CHECK_FALSE(std::regex_search(step->wording.text, notation));
    }
  }
}

TEST_CASE("a piece gets a letter once it has more than half a region, and keeps it") {
  Walkthrough walk;
  walk.puzzle = puzzleOf(6, "r1c1~r1c2 r1c3~r1c4 r2c5~r2c6");
  for (const char* concludes : {"r6c6!=1", "r1c2~r1c3", "r6c6!=2", "r1c4~r1c5", "r6c6!=3"}) {
    Step& step = walk.steps.emplace_back();
    step.concludes = factsOf(concludes, walk.puzzle.board);
    step.argument = say::allOf({say::region(0), say::region(11)});
  }
  narrate(walk, english());
  CHECK(walk.steps[0].wording.text == "The piece at r1c1 and the piece at r2c5");
  CHECK(walk.steps[1].wording.text.ends_with("now has 4 cells: call it region A."));
  for (const int later : {2, 3, 4}) CHECK(walk.steps[later].wording.text == "Region A and the piece at r2c5");
}

TEST_CASE("the text opens with a verdict, has titled ideas, and ends with the grid") {
  const Walkthrough walk = walkOf(modelPuzzle());
  const std::string text = textAt(walk, Detail::Normal);
  for (const char* part :
       {"by estimate", "The crux is step ", "Idea 1: ", "Key move", "Result: ", "The solution"}) {
    INFO(part);
    CHECK(contains(text, part));
  }
  CHECK(text.ends_with("┛\n"));
  CHECK(wordCount(textAt(walk, Detail::Brief)) < wordCount(text));
  CHECK(wordCount(text) < wordCount(textAt(walk, Detail::Full)));
}

TEST_CASE("the full text has every word of every step") {
  const Walkthrough walk = walkOf(modelPuzzle());
  const std::string text = textAt(walk, Detail::Full);
  for (const Step& step : walk.steps) {
    // An observation is set apart from the step that it opens.
    std::string rest = step.wording.text;
    for (const std::string& observation : step.wording.observations) {
      CHECK(contains(text, "| " + observation));
      rest.erase(0, observation.size() + 1);
    }
    INFO(rest);
    for (const std::string_view line : wordsOf(rest, "\n")) CHECK(contains(text, std::string(line)));
  }
}

TEST_CASE("the HTML page of a direct puzzle stays under a megabyte", "[slow]") {
  for (const char* name : {"direct-6x6", "direct-9x9"}) {
    for (const Puzzle& puzzle : corpus(name)) {
      INFO(puzzle.title);
      CHECK(writeHtml(walkOf(puzzle), english(), {}).size() < 1'000'000);
    }
  }
}

TEST_CASE("text wraps to the width and has colour only on request") {
  CHECK(wrapped("one two three four", 11, "1. ", "   ") == "1. one two\n   three\n   four\n");
  const Walkthrough walk = walkOf(corpus("direct-4x4").front());
  CHECK_FALSE(contains(writeText(walk, english(), {}, {}), "\x1b"));
  CHECK(contains(writeText(walk, english(), {}, {80, true}), "\x1b[38;5;16;48;5;"));
}

TEST_CASE("an author's rewording and note are kept, also on a folded step") {
  Walkthrough walk = walkOf(corpus("direct-4x4").front());
  walk.steps.front().note = "Start here.";
  std::string json = writeWalkthrough(walk);
  const std::string& last = walk.steps.back().wording.text;
  json.replace(json.rfind(last), last.size(), "And that is that.");
  const std::string text = textAt(readWalkthroughs(json, "f").front().walk.value(), Detail::Normal);
  CHECK(contains(text, "> Start here."));
  CHECK(contains(text, "And that is that."));
}

TEST_CASE("a title, author or note stays text in every output") {
  const std::string hostile = "<script>a&\"b\"</script> *c* \x1b[2J";
  Walkthrough walk = walkOf(corpus("direct-4x4").front());
  walk.puzzle.title = walk.puzzle.author = walk.steps.front().note = walk.steps.front().wording.text =
      hostile;
  walk.steps.front().wording.names = {{hostile, 0}};
  walk.steps.front().witness = {{Mark::Role::Run, {0}, hostile}};
  const std::string html = writeHtml(walk, english(), {});
  const std::string markdown = writeMarkdown(walk, english(), {}, [](const std::string& svg) {
    CHECK_FALSE(contains(svg, "<script"));
    return "a b.svg";
  });
  for (const std::string& page :
       {html, markdown, writeHtmlIndex({{hostile, "a.html", hostile}}, english())}) {
    CHECK_FALSE(contains(page, "<script>a"));
    CHECK(contains(page, "&lt;script&gt;a&amp;"));
  }
  CHECK((contains(markdown, "\\*c\\*") && contains(markdown, "(a%20b.svg)")));
  for (const std::string& page : {html, markdown, textAt(walk, Detail::Normal), writeWalkthrough(walk)})
    CHECK_FALSE(contains(page, "\x1b"));
}

TEST_CASE("a step's picture shows its witness and what it concludes") {
  const Walkthrough walk = walkOf(modelPuzzle());
  Position position(walk.puzzle);
  auto step = walk.steps.begin();
  for (; step->technique != "duel-digit-bound" || step->concludes.front().places(); ++step)
    position.advance(*step);
  const std::string svg = drawSvg({.puzzle = walk.puzzle, .position = position, .step = &*step}, "t");
  for (const char* style :
       {"'run'", "'other-run'", "'badge-text'", "'strike'", "'arrow'", "'diamond'", "'score'", "'t0'"})
    CHECK(contains(svg, style));
  CHECK(contains(drawSvg({.puzzle = walk.puzzle, .position = position, .duels = &walk.solution.value()}, "t"),
                 "'points'"));
}

}  // namespace dueldoku::test
