// The core path, its drills and its course, the example to change, and the handout.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "catch.hpp"
#include "dueldoku/explain/pages/outline.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/drawn_grid.hpp"
#include "dueldoku/teach/learn/drill.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/handout.hpp"
#include "dueldoku/teach/learn/lesson_text.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/web/requests/requests.hpp"
#include "teaching_support.hpp"
#include "workspace.hpp"

namespace dueldoku::test {
namespace {

nlohmann::json pageReply(const nlohmann::json& request) {
  return nlohmann::json::parse(replyTo(request.dump()));
}

Solution answerOf(const Puzzle& puzzle) {
  return {puzzle.board.size, puzzle.statedDigits, puzzle.statedRegions};
}

int digitsFoundWith(const Catalogue& techniques, const Puzzle& puzzle) {
  const State start(puzzle);
  const State end = Tutor{techniques, tutor().language}.solveDirectly(puzzle).end;
  return static_cast<int>(std::ranges::count_if(
      start.grid().allCells().list(), [&](Cell cell) { return end.digit(cell) != start.digit(cell); }));
}

void checkDrill(const std::string& lesson, int number, const char* language) {
  nlohmann::json request{{"ask", "drill"}, {"lesson", lesson}, {"number", number}, {"lang", language}};
  const std::size_t count = pageReply(request).at("choices").size();
  CHECK(count >= 3);
  request["ask"] = "grade";
  std::size_t explained = 0;
  for (std::size_t choice = 0; choice < count; ++choice) {
    request["choice"] = choice;
    const nlohmann::json reply = pageReply(request);
    CHECK(reply.contains("steps") == (reply.at("grade") == "right"));
    if (reply.at("grade") == "wrong" && !reply.value("truth", "").empty()) ++explained;
  }
  CHECK(explained == count - 1);
}

}  // namespace

TEST_CASE("the core path starts on a finished grid, and each lesson says where it stands", "[teach]") {
  const Language german = withTeachingWords(Language::builtIn("de"));
  const std::string contents = writeContents(tutor(), {200});
  CHECK(contents.find("1. find-the-runs") < contents.find("x-wing"));
  for (std::size_t place = 0; place < corePath().size(); ++place) {
    const std::string& name = corePath()[place].lesson;
    INFO(name);
    CHECK(hasDrills(name) == (place < 3));
    const std::string text = writeLesson(name, false, tutor(), {500});
    CHECK(contains(text, "Lesson " + std::to_string(place + 1) + " of"));
    if (place + 1 < corePath().size()) CHECK(contains(text, "learn " + corePath()[place + 1].lesson));
    // A beginner is never asked to take a note on trust.
    CHECK_FALSE(contains(text, "Known from earlier steps"));
    const std::string translated = writeLesson(name, true, {catalogue(), german}, {500});
    CHECK(contains(translated, "Lektion " + std::to_string(place + 1) + " von"));
    CHECK_FALSE(contains(translated, " the "));
  }
}

TEST_CASE("a drill has its stored answer, and each wrong choice is told its slip", "[teach]") {
  for (const char* lesson : {"find-the-runs", "judge-a-duel", "score-a-cell"}) {
    for (int number = 0; number < kPositionsPerLesson; ++number) {
      INFO(lesson << " " << number);
      const Puzzle stored = storedPosition(lesson, number);
      CHECK(answerOf(stored).solves(stored));
      const Drill drill = drillOf(lesson, number, tutor().language);
      const Fact& asked = stored.clues.front();
      const std::string& right = drill.choices.at(drill.rightChoice);
      if (asked.concernsRun()) {
        CHECK(std::ranges::count(right, 'r') == asked.values.min());
      } else {
        CHECK(right == tutor().language.words(say::points(asked.points.min())));
      }
      CHECK(drill.puzzle.clues.empty() == (number > 0 || asked.concernsRun()));
      if (number > 0) checkDrill(lesson, number, number == 1 ? "en" : "de");
    }
  }
}

TEST_CASE("no corner of the lesson on corners scores 0", "[teach]") {
  for (int number = 0; number < kPositionsPerLesson; ++number) {
    const Practice practice = practiceOf("corner-score", number, tutor());
    CHECK(State(practice.puzzle).score(practice.step().site) != 0);
  }
}

TEST_CASE("the course follows the path, grows in work, and ends in four 9x9s", "[teach]") {
  std::set<std::string> titles;
  std::set<std::vector<int>> digits;
  std::set<std::vector<int>> regions;
  std::size_t place = 0;
  double effort = 0;
  for (const Puzzle& puzzle : course()) {
    INFO(puzzle.title);
    CHECK(titles.insert(puzzle.title).second);
    CHECK(digits.insert(puzzle.statedDigits).second);
    CHECK(regions.insert(puzzle.statedRegions).second);
    CHECK(placeOnPath(taughtBefore(puzzle)).value() >= place);
    place = placeOnPath(taughtBefore(puzzle)).value();
    const Outcome taught =
        Tutor{taughtUpTo(catalogue(), taughtBefore(puzzle)), tutor().language}.solveDirectly(puzzle);
    CHECK((taught.status == Status::Solved && taught.end.solution() == answerOf(puzzle)));
    // The margin lets the estimate be refitted without a new course.
    const double work = rate(puzzle, catalogue()).rating.value().effort;
    CHECK(work > 0.9 * effort);
    effort = work;
  }
  for (const Puzzle& puzzle : std::span(course()).last(4)) CHECK(puzzle.board.size == 9);
}

TEST_CASE("each course puzzle opens with its lesson, and its walkthrough uses it", "[slow][teach]") {
  for (const Puzzle& puzzle : course()) {
    INFO(puzzle.title);
    const Technique& idea = tutor().technique(lessonOf(puzzle));
    Catalogue easier = taughtUpTo(catalogue(), taughtBefore(puzzle));
    std::erase_if(easier, [&](const Technique& each) { return each.difficulty >= idea.difficulty; });
    CHECK(digitsFoundWith(easier, puzzle) <= 1);
    CHECK(std::ranges::count(walkThrough(puzzle, catalogue(), english()).steps, idea.name, &Step::technique) >
          0);
  }
}

TEST_CASE("a puzzle that has left the course gets hints from every technique", "[teach]") {
  Puzzle puzzle = course().front();
  CHECK(taughtBefore(puzzle) == "one-way-out");
  puzzle.clues.pop_back();
  CHECK(taughtBefore(puzzle).empty());
}

TEST_CASE("a drawn grid has the duels and scores of the solution that it shows", "[teach]") {
  for (const Puzzle& puzzle : corpus("direct-6x6")) {
    const Solution solution = answerOf(puzzle);
    const DrawnGrid drawn(solution);
    CHECK(std::ranges::all_of(drawn.outcomes(), [&](const Fact& clue) { return solution.satisfies(clue); }));
    CHECK(std::ranges::all_of(puzzle.clues, [&](const Fact& clue) { return drawn.keeps(clue); }));
  }
}

TEST_CASE("an example's duels and score follow a changed digit or border", "[teach]") {
  const nlohmann::json example = pageReply({{"ask", "sandbox"}, {"lesson", "score-a-cell"}});
  const auto after = [&](const std::string& from, const std::string& to) {
    std::vector<std::string> marks = example.at("marks");
    std::erase(marks, from);
    if (!to.empty()) marks.push_back(to);
    const nlohmann::json reply = pageReply({{"ask", "duels"},
                                            {"puzzle", example["puzzle"]["text"]},
                                            {"marks", marks},
                                            {"cell", example["cell"]}});
    return reply.at("steps").back()["text"].get<std::string>() + reply.at("remarks").dump();
  };
  CHECK(after("", "").ends_with("its score of −2.[]"));
  // 6+4+1 ties with 3+6+2, and the cell beats both the 3+2 above it and the 4 below.
  CHECK(contains(after("r5c3=5", "r5c3=6"), "0, +2 and +1 give r5c3 its score of +3."));
  CHECK(contains(after("r5c3=5", "r5c3=6"), "no longer true: r5c3 scores −2"));
  CHECK(contains(after("", "r5c4|r5c5"), "+1, 0 and +1"));
  CHECK(contains(after("", "r5c4|r5c5"), "breaks the first rule"));
  CHECK(contains(after("r6c3=4", ""), "missing digit"));
  CHECK(contains(pageReply({{"ask", "sandbox"}, {"lesson", "skyscraper"}}).value("error", ""), "no duels"));
}

TEST_CASE("each example of the core path can be changed, and starts with nothing amiss", "[teach]") {
  for (const Stage& stage : corePath()) {
    INFO(stage.lesson);
    nlohmann::json request = pageReply({{"ask", "sandbox"}, {"lesson", stage.lesson}});
    request.update({{"ask", "duels"}, {"puzzle", request.at("puzzle").at("text")}});
    const nlohmann::json reply = pageReply(request);
    CHECK(reply.at("remarks").empty());
    CHECK_FALSE(reply.at("steps").empty());
  }
}

TEST_CASE("a handout keeps its answers for the back, in English and German", "[teach]") {
  const Workspace space;
  for (const auto& [language, answers] : {std::pair("en", "Answers"), std::pair("de", "Antworten")}) {
    const Language words = withTeachingWords(Language::builtIn(language));
    const auto printed = space.run(std::string("dueldoku sheet --lesson run-must-grow --lang ") + language);
    REQUIRE(printed.status == 0);
    const std::size_t back = printed.out.find(std::string("<h2>") + answers);
    const auto resultAt = [&](int number) {
      return printed.out.find(
          practiceOf("run-must-grow", number, {catalogue(), words}).step().wording.result);
    };
    CHECK(resultAt(0) < back);
    CHECK(printed.out.find(puzzlesAfter("run-must-grow").at(0).title) < back);
    for (const std::size_t place : {resultAt(1), resultAt(2), printed.out.find("<strong>")})
      CHECK((place > back && place != std::string::npos));
  }
  CHECK(handoutPuzzles("pointing", tutor()).size() == 1);
  CHECK(contains(space.run("dueldoku sheet --lesson pockit").err, "did you mean \"pocket\""));
  CHECK(contains(space.run("dueldoku sheet").err, "needs a FILE"));
}

TEST_CASE("a handout's solution has the letters of its walkthrough", "[teach]") {
  const Puzzle puzzle = puzzlesAfter("score-bound").at(0);
  const Walkthrough walk = walkThrough(puzzle, taughtUpTo(catalogue(), "score-bound"), english());
  const Position end = outlineOf(walk, english(), {}).end;
  Sheet sheet(tutor().language);
  const Leaf leaf =
      sheet.puzzle(puzzle, tutor().solutionsOf(puzzle), shortWalkthrough(puzzle, "score-bound", tutor()));
  CHECK(contains(leaf.back, drawInlineSvg({puzzle, end}, puzzle.title)));
}

TEST_CASE("a sheet too long for its spool's memory has every solution, in order", "[teach]") {
  const Workspace space;
  const auto printed = space.run("yes 1234341221434320 | head -n 400 | dueldoku sheet -");
  REQUIRE(printed.status == 0);
  std::size_t place = printed.out.find("class=\"solutions\"");
  CHECK(printed.out.size() - place > std::size_t{1} << 20U);
  for (int number = 1; number <= 400; ++number)
    place = printed.out.find("<b>" + std::to_string(number) + ". ", place);
  CHECK(place != std::string::npos);
  CHECK(printed.out.ends_with("</html>\n"));
}

}  // namespace dueldoku::test
