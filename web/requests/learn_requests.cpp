// The page's words, the rules, the course, lessons and exercises.
#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/learn/worked_example.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

Json pageWords(const Language& language) {
  constexpr std::string_view kPrefix = "ui.";
  Json words{{"untitled", language.words("untitled")}};
  for (const auto& [key, entry] : language.entries()) {
    if (key.starts_with(kPrefix)) words[key.substr(kPrefix.size())] = entry.forms.at("other");
  }
  return words;
}

Json rulesView(const Language& language) {
  const WorkedExample example = workedExample(language);
  const Position solved(example.puzzle, example.solution);
  Json steps = Json::array();
  for (const Step& step : example.steps) {
    steps.push_back({{"label", std::to_string(steps.size() + 1)},
                     {"depth", 0},
                     {"text", step.wording.text},
                     {"result", ""},
                     {"svg", drawInlineSvg({example.puzzle, solved, &step}, language.words("page.grid"))}});
  }
  return {{"paragraphs", rulesOf(Rules::DuellingRegions, language)},
          {"example", example.introduction},
          {"steps", steps}};
}

Json chapterView(const Chapter& chapter, const Language& language) {
  Json lessons = Json::array();
  for (const std::string& name : chapter.techniques) {
    if (const std::optional<Lesson> lesson = lessonOn(name, language)) {
      lessons.push_back({{"name", name},
                         {"title", lesson->title},
                         {"idea", lesson->idea},
                         {"why", lesson->why},
                         {"spot", lesson->spot},
                         {"exercises", kPositionsPerLesson - 1}});
    }
  }
  return {{"title", language.words(say::message(std::string("chapter.").append(chapter.key)))},
          {"lessons", lessons}};
}

Practice exerciseAsked(const Request& request) {
  return practiceOf(request.text("lesson"), request.number("number", 1, kPositionsPerLesson - 1),
                    request.tutor());
}

}  // namespace

Json replyLibrary(const Request& request) {
  const Language& language = request.language();
  Json reply{
      {"words", pageWords(language)}, {"languages", Language::codes()}, {"rules", rulesView(language)}};
  for (const Chapter& chapter : chapters()) reply["chapters"].push_back(chapterView(chapter, language));
  for (const Puzzle& puzzle : course()) reply["course"].push_back(puzzleView(puzzle, language));
  return reply;
}

Json replyLesson(const Request& request) {
  const Practice example = practiceOf(request.text("lesson"), 0, request.tutor());
  return {{"notes", exerciseOf(example, request.tutor()).notes},
          {"steps", stepViews(example.path.steps, example.puzzle, example.path.puzzle, request.language())}};
}

Json replyExercise(const Request& request) {
  const Practice practice = exerciseAsked(request);
  const Exercise exercise = exerciseOf(practice, request.tutor());
  Puzzle shown = practice.puzzle;
  shown.marks = exercise.marks;
  return {{"puzzle", puzzleView(shown, request.language())},
          {"kind", exercise.kind},
          {"task", exercise.task},
          {"notes", exercise.notes},
          {"choices", exercise.choices}};
}

Json replyExerciseHint(const Request& request) {
  const Practice practice = exerciseAsked(request);
  const Hint hint{Hint::Kind::Move, practice.puzzle, {}, practice.path};
  return hintView(hint, request.number("level", 1, kTopLevel), request.sceneOf(practice.puzzle),
                  request.tutor());
}

Json replyGrade(const Request& request) {
  constexpr std::array kGrades{"right", "wrong", "elsewhere", "blank"};
  const Practice practice = exerciseAsked(request);
  const Exercise exercise = exerciseOf(practice, request.tutor());
  Grade grade{Grade::Kind::Blank};
  Facts refuted;
  if (exercise.choices.empty()) {
    grade = gradeOf(practice, request.puzzle().marks, request.tutor());
    refuted = grade.mistakes;
  } else if (const int choice = request.number("choice", -1, static_cast<int>(exercise.choices.size()) - 1);
             choice >= 0) {
    grade.kind = choice == exercise.rightChoice ? Grade::Kind::Right : Grade::Kind::Wrong;
    if (grade.kind == Grade::Kind::Wrong && !exercise.claims.empty()) refuted = {exercise.claims.at(choice)};
  }
  Json reply{{"grade", kGrades.at(static_cast<std::size_t>(grade.kind))},
             {"mistakes", factList(grade.mistakes, practice.puzzle.board.grid())}};
  if (!refuted.empty()) {
    // The steps can be many, and this much is said at once.
    const Grid& grid = practice.puzzle.board.grid();
    reply["truth"] = request.tutor().prose(
        say::message("task.truth").with("fact", sayFact(refuted.front().denial(), grid)), grid);
    reply["why"] = hintView(whyWrong(practice, refuted, request.tutor()), 1, request.sceneOf(practice.puzzle),
                            request.tutor());
  }
  return reply;
}

}  // namespace dueldoku
