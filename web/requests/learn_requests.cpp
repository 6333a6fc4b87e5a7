// The page's words, the rules, the course, lessons and exercises.
#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/drill.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/learn/marker.hpp"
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

std::string drawFinished(const Puzzle& puzzle, const Solution& solution, const Step& step,
                         const Language& language) {
  return drawInlineSvg({puzzle, Position(puzzle, solution), &step}, language.words("page.grid"));
}

Json workedViews(const Steps& steps, const Puzzle& puzzle, const Solution& solution,
                 const Language& language) {
  Json views = Json::array();
  for (const Step& step : steps)
    views.push_back(workedStepView(step, drawFinished(puzzle, solution, step, language), views.size()));
  return views;
}

Json rulesView(const Language& language) {
  const WorkedExample example = workedExample(language);
  return {{"paragraphs", rulesOf(Rules::DuellingRegions, language)},
          {"example", example.introduction},
          {"steps", workedViews(example.steps, example.puzzle, example.solution, language)}};
}

Json lessonView(const std::string& name, const Language& language) {
  const Lesson lesson = lessonNamed(name, language);
  return {{"name", name},      {"title", lesson.title}, {"idea", lesson.idea},
          {"why", lesson.why}, {"spot", lesson.spot},   {"exercises", kPositionsPerLesson - 1}};
}

Json chapterView(const Chapter& chapter, const Language& language) {
  Json lessons = Json::array();
  for (const std::string& name : chapter.techniques) lessons.push_back(lessonView(name, language));
  return {{"title", language.words(say::message(std::string("chapter.").append(chapter.key)))},
          {"lessons", lessons}};
}

int numberAsked(const Request& request) { return request.number("number", 1, kPositionsPerLesson - 1); }

Practice exerciseAsked(const Request& request) {
  return practiceOf(request.text("lesson"), numberAsked(request), request.tutor());
}

Json gradeDrill(const Request& request) {
  const Drill drill = drillOf(request.text("lesson"), numberAsked(request), request.language());
  const int choice = request.number("choice", -1, static_cast<int>(drill.choices.size()) - 1);
  if (choice < 0) return {{"grade", "blank"}};
  if (choice != drill.rightChoice) return {{"grade", "wrong"}, {"truth", drill.slips.at(choice)}};
  return {{"grade", "right"},
          {"steps", workedViews(drill.answer, drill.puzzle, drill.solution, request.language())}};
}

}  // namespace

Json replyLibrary(const Request& request) {
  const Language& language = request.language();
  Json reply{
      {"words", pageWords(language)}, {"languages", Language::codes()}, {"rules", rulesView(language)}};
  for (const Stage& stage : corePath()) {
    Json view = lessonView(stage.lesson, language);
    view["companions"] = stage.companions;
    view["drills"] = hasDrills(stage.lesson);
    reply["path"].push_back(std::move(view));
  }
  for (const Chapter& chapter : chapters()) reply["chapters"].push_back(chapterView(chapter, language));
  for (const Puzzle& puzzle : course()) reply["course"].push_back(puzzleView(puzzle, language));
  return reply;
}

Json replyLesson(const Request& request) {
  if (hasDrills(request.text("lesson"))) {
    const Drill drill = drillOf(request.text("lesson"), 0, request.language());
    return {{"notes", drill.task},
            {"duels", true},
            {"steps", workedViews(drill.answer, drill.puzzle, drill.solution, request.language())}};
  }
  const Practice example = practiceOf(request.text("lesson"), 0, request.tutor());
  return {{"notes", exerciseOf(example, request.tutor()).notes},
          {"duels", example.puzzle.board.hasDuels()},
          {"steps", stepViews(example.path.steps, example.puzzle, example.path.puzzle, request.language())}};
}

Json replyDrill(const Request& request) {
  const Drill drill = drillOf(request.text("lesson"), numberAsked(request), request.language());
  Step look;
  look.witness = {{Mark::Role::Focus, {drill.cell}}};
  return {{"svg", drawFinished(drill.puzzle, drill.solution, look, request.language())},
          {"task", drill.task},
          {"choices", drill.choices}};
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
  if (hasDrills(request.text("lesson"))) return gradeDrill(request);
  const Practice practice = exerciseAsked(request);
  const Exercise exercise = exerciseOf(practice, request.tutor());
  Grade grade{Grade::Kind::Blank};
  Facts refuted;
  if (exercise.choices.empty()) {
    grade = Marker(practice, request.tutor()).grade(request.puzzle().marks);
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
