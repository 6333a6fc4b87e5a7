// The lessons, their practice positions, the sheet, and the requests of the page.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "catch.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/hints/veil.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/lesson_text.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/learn/marker.hpp"
#include "dueldoku/teach/learn/sheet.hpp"
#include "dueldoku/web/requests/requests.hpp"
#include "teaching_support.hpp"

namespace dueldoku::test {
namespace {

using Json = nlohmann::json;

Json asked(const Json& request) { return Json::parse(replyTo(request.dump())); }

std::string refusalOf(const std::string& request) { return Json::parse(replyTo(request)).value("error", ""); }

void checkPosition(const Practice& practice, const Technique& technique, const Tutor& german) {
  const Step& step = practice.step();
  CHECK(step.technique == technique.name);
  const Toolkit toolkit = toolkitFor(catalogue(), practice.puzzle.board);
  const Difficulty easier = std::min(step.difficulty - 1, technique.lookAhead ? kHardestPattern : kNoCap);
  if (practice.puzzle.source != kAsDrawn)
    CHECK(practicePipeline(toolkit, practice.puzzle).easiestMoves(easier).empty());
  CHECK(veiled(practice.path, tutor()).back().concludes.empty());
  CHECK(veiled(practice.path, german).back().wording.text != step.wording.text);
  const Exercise exercise = exerciseOf(practice, tutor());
  if (!exercise.choices.empty()) {
    CHECK(exercise.choices.size() > 1);
    return;
  }
  Marker marker(practice, tutor());
  CHECK(marker.grade(exercise.marks).kind == Grade::Kind::Blank);
  CHECK(marker.grade(step.concludes).kind == Grade::Kind::Right);
  CHECK(marker.grade({step.concludes.front().denial()}).kind == Grade::Kind::Wrong);
}

}  // namespace

TEST_CASE("every technique has a lesson in English and German, and one place in the order", "[teach]") {
  const Language german = Language::builtIn("de");
  const std::vector<std::string> order = teachingOrder();
  CHECK(order.size() == catalogue().size());
  for (const Technique& technique : catalogue()) {
    INFO(technique.name);
    CHECK(std::count(order.begin(), order.end(), technique.name) == 1);
    CHECK(storedPositions(technique.name).size() == kPositionsPerLesson);
    const std::optional<Lesson> lesson = lessonOn(technique.name, english());
    CHECK((lesson && lesson->why != lessonOn(technique.name, german)->why));
  }
}

TEST_CASE("in each practice position its technique fires, and is graded", "[slow][teach]") {
  const Language language = withTeachingWords(Language::builtIn("de"));
  const Tutor german{catalogue(), language};
  for (const Technique& technique : catalogue()) {
    for (const Puzzle& stored : storedPositions(technique.name)) {
      INFO(technique.name << ": scripts/find-practice replaces a position that no longer works");
      const std::optional<Practice> practice = practiceFrom(stored, technique, tutor());
      CHECK(practice);
      if (practice) checkPosition(*practice, technique, german);
    }
  }
}

TEST_CASE("the argument of a hint names neither a neck nor a pocket, in words or in its picture", "[teach]") {
  for (const char* name : {"bottleneck", "pocket", "last-two-regions"}) {
    INFO(name);
    const Practice practice = practiceOf(name, 0, tutor());
    const Step shown = veiled(practice.path, tutor()).back();
    const Cell taken = practice.step().concludes.front().b;
    CHECK_FALSE(contains(shown.wording.text, practice.puzzle.board.grid().name(taken)));
    for (const Mark& mark : shown.witness)
      CHECK(std::count(mark.cells.begin(), mark.cells.end(), taken) == 0);
  }
}

TEST_CASE("the argument of a hint on a score ends in its first question", "[teach]") {
  for (const char* name : {"score-remainder", "score-bound", "score-cases", "paid-up-rim"}) {
    const std::string text = veiled(practiceOf(name, 0, tutor()).path, tutor()).back().wording.text;
    INFO(text);
    CHECK(text.ends_with('?'));
    CHECK_FALSE(contains(text, "So "));
  }
}

TEST_CASE("an exercise on a measured run states the measure", "[teach]") {
  for (int number = 0; number < kPositionsPerLesson; ++number)
    CHECK(contains(exerciseOf(practiceOf("measured-run", number, tutor()), tutor()).notes, "the run from"));
}

TEST_CASE("a true mark that the idea does not give is no answer", "[teach]") {
  const Practice practice = practiceOf("one-way-out", 1, tutor());
  const State state(practice.path.puzzle);
  Cell empty = 0;
  while (state.digit(empty) != 0) ++empty;
  const int digit = tutor().solutionsOf(practice.puzzle).examples.front().digits[empty];
  CHECK(Marker(practice, tutor()).grade({Fact::digitIs(empty, digit)}).kind == Grade::Kind::Elsewhere);
}

TEST_CASE("the German teaching words match the English, and each question stands in for a message",
          "[teach]") {
  for (const std::string name : {"teach", "page", "explain", "reader"}) {
    const auto words = [&](const char* code) {
      return Language::fromJson(teachingFiles().at(std::string("teach/messages/").append(name).append(code)));
    };
    const Language own = words(".en.json");
    for (const std::string& fault : words(".de.json").faultsAgainst(own)) FAIL_CHECK(fault);
    for (const auto& [key, entry] : own.entries()) {
      INFO(key);
      CHECK_FALSE(english().entries().contains(key));
      if (key.starts_with("ask.")) CHECK(english().entries().contains(key.substr(4)));
    }
  }
}

TEST_CASE("the rules come with the worked example, and a lesson keeps its answers back", "[teach]") {
  const std::string contents = writeContents(tutor(), {200});
  CHECK(contains(contents,
                 "On the left, its run makes 4+1=5 against 3+5=8. It loses, with a run of length 2: −2."));
  CHECK(contains(contents, "−2, +1 and 0 give r3c3 its score of −1"));
  const std::string answer = practiceOf("one-way-out", 1, tutor()).step().wording.text;
  CHECK_FALSE(contains(writeLesson("one-way-out", false, tutor(), {500}), answer));
  CHECK(contains(writeLesson("one-way-out", true, tutor(), {500}), answer));
  CHECK_THROWS_WITH(writeLesson("one-way-uot", false, tutor(), {}),
                    "unknown lesson \"one-way-uot\"; did you mean \"one-way-out\"?");
}

TEST_CASE("a sheet has its solutions at the back, and users' words as text", "[teach]") {
  Puzzle puzzle = corpus("direct-4x4").front();
  puzzle.title = "<script>";
  Sheet sheet(tutor().language);
  const std::vector<Leaf> leaves{sheet.opening("A & B", ""),
                                 sheet.puzzle(puzzle, tutor().solutionsOf(puzzle)),
                                 sheet.puzzle(puzzleOf(4, "", "classic"), {SolutionCount::Many})};
  std::string html;
  for (const auto side : {&Leaf::front, &Leaf::back}) {
    for (const Leaf& leaf : leaves) html += leaf.*side;
  }
  const std::size_t front = html.find("<figure");
  const std::size_t back = html.find("class=\"solutions\"");
  CHECK(html.find("class='digit'", front) > back);
  CHECK(contains(html.substr(back), "class='digit'"));
  CHECK(contains(html.substr(back), "More than one solution."));
  CHECK(contains(html, "<h1>A &amp; B</h1>"));
  CHECK_FALSE(contains(html, "<script>"));
}

TEST_CASE("a bad request gets an error that names its cause", "[teach]") {
  const std::string puzzle = R"("puzzle":"rules: chaos\nsize: 4")";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "one JSON object"},
      {std::string(100'000, '['), "one JSON object"},
      {std::string(kLargestRequest + 1, ' '), "larger than"},
      {R"({"ask":"hnit"})", "did you mean \"hint\""},
      {R"({"ask":"library","lang":"../en"})", "unknown language"},
      {R"({"ask":"hint","puzzle":7})", "\"puzzle\" must be text"},
      {R"({"ask":"hint","puzzle":"corpus/direct-4x4.duel"})", "the puzzle"},
      {R"({"ask":"hint","level":5,)" + puzzle + "}", "from 1 to 4"},
      {R"({"ask":"draw","marks":["r5c1=1"],)" + puzzle + "}", "r5c1"},
      {R"({"ask":"draw","marks":["false"],)" + puzzle + "}", "\"marks\" must be"},
      {R"({"ask":"draw","corners":{"r1c1":"5"},)" + puzzle + "}", "from 1 to 4"},
      {R"({"ask":"draw","puzzle":"rules: classic\nsize: 16"})", "up to 9x9"},
      {R"({"ask":"drill","lesson":"pointing"})", "has no drills"},
      {R"({"ask":"duels",)" + puzzle + "}", "must have the rules duelling-regions"},
      {R"({"ask":"exercise","lesson":"pointing","number":9})", "\"number\" must be"}};
  for (const auto& [request, cause] : cases) {
    INFO(refusalOf(request));
    CHECK(contains(refusalOf(request), cause));
  }
  CHECK(pageFile(""));
  CHECK_FALSE(pageFile("../lessons/order.txt"));
}

TEST_CASE("the page is sent no solution, and no result below the top level", "[teach]") {
  const Json read = asked({{"ask", "read"}, {"text", writeDuel(modelPuzzle())}});
  CHECK_FALSE(contains(read.dump(), "solution"));
  for (int level = 1; level <= 4; ++level) {
    const std::string reply =
        asked({{"ask", "hint"}, {"puzzle", writeDuel(puzzleOf(6, "r1c3<>r2c3"))}, {"level", level}}).dump();
    CHECK(contains(reply, "r3c3") == (level == 4));
    CHECK(contains(reply, "class='link'") == (level == 4));
  }
}

TEST_CASE("colours count as joins only when asked, and never across a border", "[teach]") {
  Json request{{"ask", "hint"},
               {"puzzle", writeDuel(corpus("direct-4x4").front())},
               {"colours", {{"r1c1", "1"}, {"r2c1", "1"}, {"r2c2", "1"}}}};
  CHECK(asked(request)["status"] == "hint");
  request["coloursJoin"] = true;
  CHECK(asked(request)["mistakes"] == Json{"r2c1~r2c2"});
}

TEST_CASE("work that is no longer wanted stops, also inside the exact solver", "[teach]") {
  for (const char* kind : {"check", "spare", "rate"}) {
    int polls = 0;
    const Json request{{"ask", kind}, {"puzzle", writeDuel(corpus("hard-9x9").front())}};
    CHECK(replyTo(request.dump(), [&] { return ++polls < 400; }) == R"({"stopped":true})");
    CHECK(polls == 400);
  }
}

}  // namespace dueldoku::test
