#include "dueldoku/teach/learn/lesson_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/teach/hints/hint_report.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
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
    text_ += writeStepList(example.steps, terminal_);
    heading(language_.words("ui.lessons"), '=');
    paragraph(language_.words("learn.how"));
    for (const Chapter& chapter : chapters()) {
      heading(language_.words(say::message(std::string("chapter.").append(chapter.key))), '-');
      for (const std::string& name : chapter.techniques)
        text_ += wrapped(lessonNamed(name).idea, terminal_.width, fmt::format("  {}: ", name), "      ");
    }
    return std::move(text_);
  }

  std::string lesson(const std::string& name, bool answers) && {
    const Lesson lesson = lessonNamed(name);
    heading(lesson.title, '=');
    paragraph(lesson.idea);
    heading(language_.words("ui.why"), '-');
    paragraph(lesson.why);
    heading(language_.words("ui.spot"), '-');
    paragraph(lesson.spot);
    const int count = static_cast<int>(storedPositions(name).size());
    for (int number = 0; number < count; ++number) {
      heading(
          language_.words(say::message(number == 0 ? "ui.example" : "ui.exercise").with("number", number)),
          '-');
      position(practiceOf(name, number, tutor_), number == 0, answers);
    }
    text_ += '\n';
    if (!answers) paragraph(language_.words("learn.answers"));
    for (const Puzzle& puzzle : course()) {
      if (lessonOf(puzzle) == name)
        paragraph(language_.words(say::message("learn.course").with("title", say::text(puzzle.title))));
    }
    if (text_.ends_with("\n\n")) text_.pop_back();
    return std::move(text_);
  }

 private:
  Lesson lessonNamed(const std::string& name) const {
    if (std::optional<Lesson> lesson = lessonOn(name, language_)) return std::move(*lesson);
    throw InputError(unknownName("lesson", name, teachingOrder()));
  }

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

  void position(const Practice& practice, bool isExample, bool answers) {
    const Exercise exercise = exerciseOf(practice, tutor_);
    const auto pencilled = [](const Fact& mark) { return mark.kind == Fact::Kind::Digit && !mark.places(); };
    TextGridStyle style{terminal_.colour,
                        std::any_of(exercise.marks.begin(), exercise.marks.end(), pencilled)};
    Position position(practice.path.puzzle);
    if (isExample || answers) position.takeNames(practice.step());
    for (const Mark& mark : practice.step().witness) {
      if (isExample && mark.role != Mark::Role::Area && mark.role != Mark::Role::Blocked)
        style.flagged.insert(style.flagged.end(), mark.cells.begin(), mark.cells.end());
    }
    grid(practice.puzzle, position, style);
    if (!exercise.notes.empty()) paragraph(exercise.notes);
    if (!isExample) {
      paragraph(exercise.task);
      for (const std::string& choice : exercise.choices)
        text_ += wrapped(choice, terminal_.width, "  - ", "    ");
    }
    if (isExample || answers) text_ += writeStepList(practice.path.steps, terminal_);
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
