// How a walkthrough is cut into ideas, and what its pages make of them.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <regex>
#include <set>

#include "catch.hpp"
#include "dueldoku/engine/exact/verify.hpp"
#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/explain/plan/ideas.hpp"
#include "dueldoku/explain/words/subject.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "solved_sample.hpp"
#include "workspace.hpp"

namespace dueldoku::test {
namespace {

std::string unwrappedText(const Walkthrough& walk, Detail detail = Detail::Normal) {
  return writeText(walk, english(), {detail}, {10000});
}

/// The numbers of the steps that the ideas hold, in the ideas' order.
std::vector<int> stepsHeldBy(const std::vector<Idea>& ideas) {
  std::vector<int> numbers;
  for (const Idea& idea : ideas) {
    CHECK(idea.first <= idea.last);
    for (int number = idea.first; number <= idea.last; ++number) numbers.push_back(number);
  }
  return numbers;
}

std::vector<int> numbersOf(const Steps& steps) {
  std::vector<int> numbers(steps.size());
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

/// Returns how many details the walkthrough has.
int checkDetails(const Walkthrough& walk) {
  const Dependencies dependencies(State(walk.puzzle), walk.steps);
  int details = 0;
  for (int index = 0; index < std::ssize(walk.steps); ++index) {
    const int under = walk.steps[index].under;
    if (under == 0) continue;
    INFO(walk.puzzle.title << ", step " << index + 1);
    REQUIRE(under > index + 1);
    REQUIRE(under <= std::ssize(walk.steps));
    CHECK(std::ranges::count(dependencies.sourcesOf(under - 1), index) > 0);
    ++details;
  }
  return details;
}

}  // namespace

TEST_CASE("the ideas hold each step once, in order, however the solve ends") {
  std::vector<Walkthrough> walks = solvedSample();
  walks.push_back(walkOf(corpus("no-solution").front()));
  walks.push_back(walkOf(corpus("many-solutions").front()));
  walks.push_back(walkOf(corpus("hard-6x6").front(), {0}));
  for (const Walkthrough& walk : walks) {
    INFO(walk.puzzle.title);
    CHECK_FALSE(walk.ideas.empty());
    CHECK(stepsHeldBy(walk.ideas) == numbersOf(walk.steps));
  }
}

TEST_CASE("every idea has a result, and a title that no other has") {
  for (const Walkthrough& walk : solvedSample()) {
    std::set<std::string> titles;
    for (const Idea& idea : walk.ideas) {
      INFO(walk.puzzle.title << ": " << idea.title);
      CHECK_FALSE(idea.title.empty());
      CHECK_FALSE(idea.result.empty());
      CHECK(titles.insert(idea.title).second);
    }
  }
}

TEST_CASE("a title calls no edge a duel that turns out to be a join") {
  const std::regex duel("[Tt]he duel between (r.c.) and (r.c.) (?!$)");
  int duels = 0;
  for (const Walkthrough& walk : solvedSample()) {
    for (const Idea& idea : walk.ideas) {
      std::smatch cells;
      if (!std::regex_search(idea.title, cells, duel)) continue;
      INFO(idea.title);
      ++duels;
      CHECK(walk.solution.value().satisfies(
          factsOf(cells.str(1) + "|" + cells.str(2), walk.puzzle.board).front()));
    }
  }
  CHECK(duels > 0);
}

TEST_CASE("a step that only uses digits up is not titled a squeeze") {
  const Puzzle puzzle = puzzleOf(6, "r1c5={2,3} r2c5={2,3} r1c5~r2c5 r2c5<>r3c5 r3c5|r4c5 r3c5=5");
  const Step step = stepFor("squeeze", puzzle, factsOf("r5c5!={2,3}", puzzle.board)).value();
  CHECK_FALSE(hasOwnName(step, english()));
}

TEST_CASE("a detail stands under a later step that uses it") {
  int details = 0;
  for (const Walkthrough& walk : solvedSample()) details += checkDetails(walk);
  CHECK(details > 0);
}

TEST_CASE("the brief text is the ideas and their results, without the steps") {
  const Workspace space;
  const Walkthrough walk = walkOf(corpus("direct-4x4").front());
  CHECK(space.run("dueldoku solve --detail brief one.duel").out ==
        writeText(walk, english(), {Detail::Brief}, {100}));
  const std::string text = unwrappedText(walk, Detail::Brief);
  std::size_t at = 0;
  for (const Idea& idea : walk.ideas) {
    INFO(idea.title);
    at = text.find(idea.result, text.find(": " + idea.title + "\n", at));
    REQUIRE(at != std::string::npos);
  }
  for (const Step& step : walk.steps) CHECK_FALSE(contains(text, step.wording.text));
}

TEST_CASE("the end names the clues that were never needed, and no others") {
  Puzzle puzzle = modelPuzzle();
  const Walkthrough walk = walkOf(puzzle);
  const std::string text = unwrappedText(walk);
  const std::size_t named = text.find("never needed: ", text.rfind("The solution"));
  REQUIRE(named != std::string::npos);
  const std::string sentence = text.substr(named, text.find('\n', named) - named);
  const Grid& grid = puzzle.board.grid();
  const Facts unused = unusedClues(walk, Dependencies(State(puzzle), walk.steps));
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind != Fact::Kind::Score) continue;
    const std::string place = " in " + english().words(say::cell(clue.a), {&grid});
    INFO(sentence << place);
    CHECK(contains(sentence, place) == (std::ranges::count(unused, clue) > 0));
  }

  // The same steps stand without those clues, and then there is none to name.
  Walkthrough without = walk;
  std::erase_if(without.puzzle.clues, [&](const Fact& clue) { return std::ranges::count(unused, clue) > 0; });
  CHECK(exact::verify(without).passed());
  CHECK_FALSE(contains(unwrappedText(without), "never needed"));
}

TEST_CASE("render keeps an author's title for an idea and words for a step, in every format") {
  const Workspace space;
  nlohmann::json walk = nlohmann::json::parse(space.run("dueldoku solve --format json one.duel").out);
  const std::string oldTitle = walk["ideas"][1]["title"];
  walk["ideas"][1]["title"] = "My own title";
  walk["steps"][0]["text"] = "My own words";
  space.write("edited.json", walk.dump());
  CHECK(space.run("dueldoku verify edited.json").status == 0);
  for (const char* format : {"text", "markdown", "html", "json"}) {
    INFO(format);
    REQUIRE(space.run(fmt::format("dueldoku render --format {0} -o page.{0} edited.json", format)).status ==
            0);
    const std::string page = space.read(fmt::format("page.{}", format));
    CHECK(contains(page, "My own title"));
    CHECK(contains(page, "My own words"));
    CHECK_FALSE(contains(page, oldTitle));
  }
}

TEST_CASE("a walkthrough saved without ideas is cut into some, and shows every step") {
  const std::string json = contentOf(sourcePath("tests/data/format-1.json"));
  REQUIRE_FALSE(contains(json, "\"ideas\""));
  const Walkthrough walk = readWalkthroughs(json, "f").front().walk.value();
  const std::string normal = unwrappedText(walk);
  const std::string full = unwrappedText(walk, Detail::Full);
  CHECK(contains(normal, "Idea 2: "));
  for (const Step* step : allSteps(walk.steps)) {
    INFO(step->wording.text);
    CHECK(contains(full, step->wording.text));
    CHECK(contains(normal, step->wording.result));
  }
  const Workspace space;
  space.write("old.json", json);
  const Result html = space.run("dueldoku render --format html old.json");
  for (const int number : numbersOf(walk.steps))
    CHECK(contains(html.out, fmt::format("id=\"step-{}\"", number)));
}

TEST_CASE("what solve writes is proved by verify, and rendered as solve prints it") {
  const Workspace space;
  for (const char* name : {"direct-6x6", "tricky-6x6", "no-solution", "many-solutions"}) {
    INFO(name);
    const std::string solve =
        fmt::format("dueldoku solve --puzzle 2 '{}/{}.duel'", sourcePath("corpus"), name);
    space.write("walk.json", space.run(solve + " --format json").out);
    const Result verified = space.run("dueldoku verify walk.json");
    CHECK(verified.status == 0);
    CHECK(contains(verified.out, " 0 failed, 0 undecided"));
    CHECK(space.run("dueldoku render walk.json").out == space.run(solve).out);
    CHECK(space.run("dueldoku render --format json walk.json").out == space.read("walk.json"));
  }
}

TEST_CASE("the opening diagram is the puzzle alone, with no candidates") {
  for (const Walkthrough& walk : solvedSample())
    CHECK(contains(unwrappedText(walk), drawTextGrid(walk.puzzle, Position(walk.puzzle), {})));
}

TEST_CASE("a key move opens its paragraph, and is no detail") {
  for (const Walkthrough& walk : solvedSample()) CHECK_FALSE(contains(unwrappedText(walk), "Key move: ["));
}

}  // namespace dueldoku::test
