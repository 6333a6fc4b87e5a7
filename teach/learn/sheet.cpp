#include "dueldoku/teach/learn/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/explain/embedded.hpp"
#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/learn/worked_example.hpp"

namespace dueldoku {
namespace {

/// A larger grid has the page's whole width, so that its cells have room for pencil marks.
constexpr int kLargestInColumn = 7;
/// In the order of `SolutionCount`.
constexpr std::array kVerdicts{"check.none", "check.one", "check.many", "sheet.unknown"};

std::string drawSolved(const Puzzle& puzzle, const Solution& solution, const std::string& title) {
  return drawInlineSvg({.puzzle = puzzle, .position = Position(puzzle, solution)}, title);
}

std::string rulesSection(Rules rules, const Language& language) {
  std::string words;
  for (const std::string& rule : rulesOf(rules, language)) words += htmlParagraph(rule);
  std::string picture;
  if (rules == Rules::DuellingRegions) {
    const WorkedExample example = workedExample(language);
    std::string told = example.introduction;
    for (const Step& step : example.steps) told.append(" ").append(step.wording.text);
    words += htmlParagraph(told);
    picture = drawSolved(example.puzzle, example.solution, language.words("ui.example"));
  }
  return fmt::format("<section class=\"rules\"><div><h2>{}</h2>{}</div>{}</section>\n",
                     escapeMarkup(language.words(say::message(fmt::format("rules.{}", nameOf(rules))))),
                     words, picture);
}

}  // namespace

std::string htmlParagraph(const std::string& words) {
  return words.empty() ? "" : fmt::format("<p>{}</p>", escapeLines(words));
}

Leaf Sheet::opening(const std::string& title, const std::string& backTitle) const {
  return {fmt::format("<!DOCTYPE html>\n<html lang=\"{0}\">\n<head>\n<meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{1}</title>\n"
                      "<style>\n{2}{3}</style>\n</head>\n<body>\n<main>\n<h1>{1}</h1>\n"
                      "<section class=\"puzzles\">\n",
                      escapeMarkup(language_.code()), escapeMarkup(title),
                      embeddedFiles().at("explain/pages/assets/grid.css"),
                      teachingFiles().at("teach/assets/sheet.css")),
          fmt::format("<section class=\"solutions\"><h2>{}</h2>\n", escapeMarkup(backTitle))};
}

Leaf Sheet::puzzle(const Puzzle& puzzle, const exact::Solutions& solutions, const Retelling& retelling) {
  Leaf leaf;
  if (std::find(rules_.begin(), rules_.end(), puzzle.board.rules) == rules_.end()) {
    rules_.push_back(puzzle.board.rules);
    leaf.front = rulesSection(puzzle.board.rules, language_);
  }
  const std::string title =
      fmt::format("{}. {}", ++count_, puzzle.title.empty() ? language_.words("untitled") : puzzle.title);
  std::string byline = language_.words(sayByline(puzzle));
  if (const std::optional<Lesson> lesson = lessonOn(lessonOf(puzzle), language_))
    byline = fmt::format("{}: {}", lesson->title, lesson->idea);
  for (const std::string& rule : clueRulesOf(puzzle, language_)) byline.append(" ").append(rule);
  const int size = puzzle.board.size;
  leaf.front += fmt::format(
      "<figure class=\"{}\" style=\"--size: {}\"><figcaption><b>{}</b> {}</figcaption>{}</figure>\n",
      size > kLargestInColumn ? "wide" : "narrow", size, escapeMarkup(title), escapeMarkup(byline),
      drawInlineSvg({.puzzle = puzzle, .position = Position(puzzle), .pencilMarks = false}, title));
  std::string solution = retelling.svg;
  if (solutions.count != SolutionCount::One)
    solution = htmlParagraph(language_.words(kVerdicts.at(static_cast<std::size_t>(solutions.count))));
  if (solution.empty()) solution = drawSolved(puzzle, solutions.examples.front(), title);
  leaf.back =
      fmt::format("<figure><figcaption><b>{}</b></figcaption>{}</figure>\n", escapeMarkup(title), solution);
  if (!retelling.html.empty())
    leaf.back = fmt::format("<div class=\"told\">{}{}</div>\n", leaf.back, retelling.html);
  return leaf;
}

Leaf Sheet::closing() { return {"</section>\n", "</section>\n</main>\n</body>\n</html>\n"}; }

}  // namespace dueldoku
