// The HTML page of a walkthrough, and its pictures.
#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "catch.hpp"
#include "dueldoku/explain/pages/html_page.hpp"
#include "dueldoku/explain/pages/premises.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

Step stepOf(const Puzzle& puzzle, const std::string& because, const std::string& concludes) {
  Step step;
  step.because = factsOf(because, puzzle.board);
  step.concludes = factsOf(concludes, puzzle.board);
  step.wording.text = "Words.";
  return step;
}

/// What stands between each `open` and the `close` after it.
std::vector<std::string> allBetween(const std::string& text, const std::string& open,
                                    const std::string& close) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
    at += open.size();
    found.push_back(text.substr(at, text.find(close, at) - at));
  }
  return found;
}

int attributeOf(const Shape& shape, const std::string& name) {
  return std::stoi(allBetween(shape.svg, " " + name + "='", "'").at(0));
}

/// The ink of a figure in Arial, worked out from the markup alone.
Box inkOf(const Shape& text) {
  const std::string words = allBetween(text.svg, ">", "<").front();
  const auto letters = std::ranges::count_if(
      words, [](char each) { return (static_cast<unsigned char>(each) & 0xC0U) != 0x80U; });
  const int size = attributeOf(text, "font-size");
  const int width = static_cast<int>(letters) * size * 58 / 100;
  int left = attributeOf(text, "x") - (contains(text.svg, "'score'") ? width : width / 2);
  if (contains(text.svg, "'letter")) left = attributeOf(text, "x");
  return {{left, attributeOf(text, "y") - size * 72 / 100}, {left + width, attributeOf(text, "y")}};
}

/// Returns the number of badges.
int checkBadges(const std::vector<Shape>& shapes) {
  std::vector<std::pair<Box, std::string>> taken;
  int badges = 0;
  for (const Shape& shape : shapes) {
    if (shape.layer == Layer::Figures && shape.svg.starts_with("<text"))
      taken.emplace_back(inkOf(shape), shape.svg);
    if (!shape.svg.starts_with("<rect class='badge")) continue;
    const Point corner{attributeOf(shape, "x"), attributeOf(shape, "y")};
    const Box box{corner, corner + Point{attributeOf(shape, "width"), attributeOf(shape, "height")}};
    for (const auto& [other, svg] : taken) {
      if (box.meets(other)) FAIL_CHECK(shape.svg << " covers " << svg);
    }
    taken.emplace_back(box, shape.svg);
    ++badges;
  }
  return badges;
}

int checkBadges(const Puzzle& puzzle, const Steps& steps, Position position) {
  int badges = 0;
  for (const Step& step : steps) {
    for (const Case& each : step.cases) {
      Position inside = position;
      inside.note({each.suppose});
      badges += checkBadges(puzzle, each.steps, inside);
    }
    position.takeNames(step);
    const std::vector<Shape> shapes = drawShapes({.puzzle = puzzle, .position = position, .step = &step});
    badges += checkBadges(shapes);
    const auto isSum = [](const Shape& shape) { return shape.svg.starts_with("<rect class='badge sum"); };
    const auto isLabelled = [](const Mark& mark) { return !mark.label.empty(); };
    CHECK(std::ranges::count_if(shapes, isSum) == std::ranges::count_if(step.witness, isLabelled));
    position.note(step.concludes);
  }
  return badges;
}

const std::vector<Walkthrough>& sampleWalks() {
  static const std::vector<Walkthrough> kWalks = [] {
    std::vector<Walkthrough> walks;
    for (const char* name : {"direct-6x6", "tricky-6x6", "direct-9x9", "tricky-9x9", "no-solution"}) {
      const std::vector<Puzzle> puzzles = corpus(name);
      for (const int index : {1, 5}) walks.push_back(walkOf(puzzles.at(index)));
    }
    return walks;
  }();
  return kWalks;
}

std::set<std::string> stylesIn(const std::string& svg) {
  std::set<std::string> styles;
  const std::regex word("[a-z-]+");
  for (const std::string& list : allBetween(svg, "class='", "'"))
    styles.insert(std::sregex_token_iterator(list.begin(), list.end(), word), {});
  return styles;
}

}  // namespace

TEST_CASE("no badge covers a pencil mark, a digit, a score or another badge", "[slow]") {
  int badges = 0;
  for (const Walkthrough& walk : sampleWalks()) {
    INFO(walk.puzzle.title);
    badges += checkBadges(walk.puzzle, walk.steps, Position(walk.puzzle));
  }
  CHECK(badges > 100);
}

TEST_CASE("a lettered region keeps a colour of its own", "[slow]") {
  for (const Walkthrough& walk : sampleWalks()) {
    Position position(walk.puzzle);
    std::map<std::string, int> colours;
    std::map<int, std::string> letters;
    bool steady = true;
    for (const Step& step : walk.steps) {
      position.advance(step);
      for (const Cell cell : walk.puzzle.board.grid().allCells()) {
        const std::string& letter = position.letter(cell);
        if (letter.empty() || position.state().clash()) continue;
        const int colour = position.colour(cell);
        steady = steady && colour != kNoColour &&
                 colours.try_emplace(letter, colour).first->second == colour &&
                 letters.try_emplace(colour, letter).first->second == letter;
      }
    }
    INFO(walk.puzzle.title);
    CHECK(steady);
  }
}

TEST_CASE("every link of a page has its target, and every mark is in its key", "[slow]") {
  for (Walkthrough walk : sampleWalks()) {
    if (!walk.steps.empty()) walk.steps.back().note = "A note keeps its step on a brief page.";
    for (const Detail detail : {Detail::Brief, Detail::Normal, Detail::Full}) {
      INFO(walk.puzzle.title << " at detail " << static_cast<int>(detail));
      const std::string html = writeHtml(walk, english(), {detail});
      const std::vector<std::string> listed = allBetween(html, " id=\"", "\"");
      const std::set<std::string> ids(listed.begin(), listed.end());
      CHECK(ids.size() == listed.size());
      for (const std::string& target : allBetween(html, "href=\"#", "\"")) {
        if (!ids.contains(target)) FAIL_CHECK("nothing is called " << target);
      }
      if (detail != Detail::Brief)
        CHECK(allBetween(html, "id=\"step-", "\"").size() == allSteps(walk.steps).size());

      std::set<std::string> keyed = stylesIn(allBetween(html, "id=\"key\"", "</section>").at(0));
      keyed.insert({"paper", "axis", "joined", "t"});
      for (const std::string& style : stylesIn(allBetween(html, "id=\"pictures\"", "</script>").at(0))) {
        if (!keyed.contains(style)) FAIL_CHECK("the key lacks " << style);
      }
    }
  }
}

TEST_CASE("a premise inside a what-if is traced to every step, case and clue that gave it") {
  const Puzzle puzzle = puzzleOf(6, "r3c3>r3c4");
  Provenance path(puzzle);
  for (const char* concludes : {"r1c1!=1", "r6c6=4", "r1c1!=2", "r5c1~r5c2", "r5c2~r5c3"})
    path.advance(stepOf(puzzle, "", concludes));
  Provenance inside(path, factsOf("r2c2=5", puzzle.board).front(), "6b.");
  inside.advance(stepOf(puzzle, "r2c2=5", "r1c1!=3"));
  const std::vector<Premise> premises =
      inside.premisesOf(stepOf(puzzle, "r5c1~r5c2 r5c2~r5c3 r3c3>r3c4 r1c1={4,5,6} r2c2=5 r4c4=1", "false"));
  REQUIRE(premises.size() == 5);
  CHECK(premises[0].origins == std::vector<Origin>{{"1"}, {"3"}, {"6b.1"}});
  CHECK(premises[1].origins == std::vector<Origin>{{"6b", true}});
  CHECK(premises[2].origins.empty());
  CHECK(premises[3].sort == Premise::Sort::Clue);
  CHECK(premises[4].sort == Premise::Sort::Plain);
  CHECK(premises[4].origins == std::vector<Origin>{{"4"}, {"5"}});
}

TEST_CASE("a cell's name links to the one step that narrowed it") {
  Walkthrough walk;
  walk.puzzle = puzzleOf(6, "");
  walk.steps = {stepOf(walk.puzzle, "", "r1c1!=1 r2c2!=1"), stepOf(walk.puzzle, "", "r2c2!=2"),
                stepOf(walk.puzzle, "r1c1!=1 r2c2!={1,2}", "r3c3!=1")};
  walk.steps.back().wording.text = "See r2c2 and r1c1.";
  walk.ideas = {{"One", 1, 3}};
  CHECK(contains(writeHtml(walk, english(), {}), "See r2c2 and <a href=\"#step-1\""));
}

TEST_CASE("a picture shows the duels and candidates that its step relies on") {
  const Puzzle puzzle = puzzleOf(6, "r1c1>r1c2");
  Position position(puzzle);
  position.note(factsOf("points(r3c3,r3c4)=+2 r5c3<>r5c4 points(r3c3,r4c3)={-1,0}", puzzle.board));
  Step step = stepOf(puzzle, "points(r3c3,r3c4)=+2 points(r3c3,r4c3)={-1,0}", "r6c1~r6c2");
  step.witness = {{Mark::Role::Run, {14}}};
  const std::string svg = drawInlineSvg({.puzzle = puzzle, .position = position, .step = &step}, "");
  CHECK(allBetween(svg, "class='found-win'", ">").size() == 1);
  CHECK(contains(svg, "class='found-tie'"));
  CHECK(allBetween(svg, "class='pencil'", ">").size() == 6);
  CHECK(contains(svg, ">+2<"));
  CHECK(contains(svg, ">−1/0<"));
}

TEST_CASE("an author's words stay text on the HTML page") {
  const std::string hostile = "<img src=x>\"&";
  Walkthrough walk = walkOf(corpus("direct-4x4").front());
  walk.puzzle.title = hostile;
  for (Idea& idea : walk.ideas) idea.title = idea.look = idea.result = hostile;
  for (Step& step : walk.steps) {
    step.note = hostile;
    step.wording.observations = {hostile};
    step.wording.text.insert(0, hostile + " ").append(hostile);
  }
  for (const Detail detail : {Detail::Brief, Detail::Normal, Detail::Full}) {
    const std::string html = writeHtml(walk, english(), {detail});
    CHECK_FALSE(contains(html, "<img"));
    CHECK(contains(html, "class=\"observation\">&lt;img src=x&gt;&quot;&amp;<"));
  }
}

}  // namespace dueldoku::test
