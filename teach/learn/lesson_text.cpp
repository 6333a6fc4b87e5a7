#include "dueldoku/teach/learn/lesson_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/teach/hints/hint_report.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/learn/practice.hpp"
#include "dueldoku/teach/learn/problem.hpp"
#include "dueldoku/teach/learn/worked_example.hpp"

namespace dueldoku {
namespace {

class Page {
 public:
  Page(const Tutor& tutor, const Terminal& terminal)
      : tutor_(tutor), language_(tutor.language), terminal_(terminal) {}

  std::string contents() && {
    heading(language_.words("ui.rules"), '=');
    int number = 0;
    for (const std::string& rule : rulesOf(Rules::DuellingRegions, language_))
      text_ += wrapped(rule, terminal_.width, fmt::format("  {}. ", ++number), "     ");
    const WorkedExample example = workedExample(language_);
    grid(example.puzzle, Position(example.puzzle, example.solution), {terminal_.colour});
    paragraph(example.introduction);
    text_ += writeStepList(example.steps, terminal_) + '\n';
    paragraph(language_.words("learn.key"));
    heading(language_.words("ui.core-path"), '=');
    paragraph(language_.words("learn.how"));
    text_ += '\n';
    number = 0;
    for (const Stage& stage : corePath()) {
      text_ += wrapped(lessonNamed(stage.lesson, language_).idea, terminal_.width,
                       fmt::format("{:>4}. {}: ", ++number, stage.lesson), "      ");
    }
    heading(language_.words("ui.reference"), '=');
    paragraph(language_.words("ui.reference-intro"));
    text_ += '\n';
    for (const Chapter& chapter : chapters()) {
      paragraph(language_.words(say::message(std::string("chapter.").append(chapter.key))));
      text_ += wrapped(fmt::format("{}", fmt::join(chapter.techniques, ", ")), terminal_.width, "  ", "  ");
    }
    return std::move(text_);
  }

  std::string lesson(const std::string& name, bool answers) && {
    const Lesson lesson = lessonNamed(name, language_);
    heading(lesson.title, '=');
    paragraph(placeInWords(name, language_));
    text_ += '\n';
    paragraph(lesson.idea);
    heading(language_.words("ui.why"), '-');
    paragraph(lesson.why);
    heading(language_.words("ui.spot"), '-');
    paragraph(lesson.spot);
    const std::vector<Lesson> companions = companionsOf(name, language_);
    if (!companions.empty()) heading(language_.words("ui.companions"), '-');
    for (const Lesson& each : companions) item(fmt::format("{}: {}", each.title, each.idea));
    for (int number = 0; number < kPositionsPerLesson; ++number) {
      heading(problemTitle(number, language_), '-');
      problem(problemOf(name, number, tutor_), number == 0 || answers);
    }
    if (!answers) text_ += '\n' + wrapped(language_.words("learn.answers"), terminal_.width);
    if (const std::optional<std::size_t> place = placeOnPath(name)) onward(*place);
    return std::move(text_);
  }

 private:
  void onward(std::size_t place) {
    heading(language_.words("ui.onward"), '-');
    for (const Puzzle& puzzle : puzzlesAfter(corePath()[place].lesson)) {
      paragraph(language_.words(say::message("learn.course")
                                    .with("title", say::text(puzzle.title))
                                    .with("size", puzzle.board.size)
                                    .with("lesson", language_.titleOf(lessonOf(puzzle)))));
      grid(puzzle, Position(puzzle), {terminal_.colour});
    }
    paragraph(place + 1 == corePath().size()
                  ? language_.words("learn.end")
                  : language_.words(
                        say::message("learn.next").with("name", say::text(corePath()[place + 1].lesson))));
  }

  void item(const std::string& words) { text_ += wrapped(words, terminal_.width, "  - ", "    "); }
  void paragraph(const std::string& words) { text_ += wrapped(words, terminal_.width); }

  void heading(const std::string& title, char rule) {
    const auto letters = std::count_if(title.begin(), title.end(), [](char each) {
      return (static_cast<unsigned char>(each) & 0xC0U) != 0x80U;
    });
    text_ += fmt::format("{}{}\n{}\n", text_.empty() ? "" : "\n", title, std::string(letters, rule));
  }

  void grid(const Puzzle& puzzle, const Position& position, const TextGridStyle& style) {
    text_ += fmt::format("\n{}\n", drawTextGrid(puzzle, position, style));
  }

  void problem(Problem shown, bool answered) {
    if (answered) shown.position.takeNames(shown.answer.front());
    grid(shown.puzzle, shown.position, {terminal_.colour, !shown.pencilled.empty(), shown.flagged});
    if (!shown.notes.empty()) paragraph(shown.notes);
    if (!shown.task.empty()) paragraph(shown.task);
    for (const std::string& choice : shown.choices) item(choice);
    if (!answered) return;
    text_ += writeStepList(shown.answer, terminal_);
    if (!shown.verdict.empty()) paragraph(shown.verdict);
  }

  const Tutor& tutor_;
  const Language& language_;
  const Terminal& terminal_;
  std::string text_;
};

}  // namespace

std::string writeContents(const Tutor& tutor, const Terminal& terminal) {
  return Page(tutor, terminal).contents();
}

std::string writeLesson(const std::string& technique, bool answers, const Tutor& tutor,
                        const Terminal& terminal) {
  return Page(tutor, terminal).lesson(technique, answers);
}

}  // namespace dueldoku
