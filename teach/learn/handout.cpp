#include "dueldoku/teach/learn/handout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/explain/pages/outline.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/drill.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/learn/practice.hpp"
#include "dueldoku/teach/learn/problem.hpp"

namespace dueldoku {
namespace {

std::string headed(const std::string& heading, const std::string& words) {
  return fmt::format("<p><b>{}.</b> {}</p>", escapeMarkup(heading), escapeMarkup(words));
}

/// The steps of a what-if are numbered, since its sentences refer to them.
std::string stepsAsHtml(const Steps& steps, const std::string& prefix) {
  std::string html;
  int number = 0;
  for (const Step& step : steps) {
    const std::string id = prefix + std::to_string(++number);
    html += htmlParagraph(prefix.empty() ? step.wording.text : fmt::format("{}. {}", id, step.wording.text));
    for (std::size_t index = 0; index < step.cases.size(); ++index) {
      html += fmt::format("<div class=\"case\">{}{}</div>", htmlParagraph(step.cases[index].text),
                          stepsAsHtml(step.cases[index].steps, casePrefix(id, step, index)));
    }
  }
  return html;
}

std::string pictureOf(const Problem& problem, const Step& step, const std::string& title) {
  return drawInlineSvg({.puzzle = problem.puzzle,
                        .position = problem.position,
                        .step = &step,
                        .pencilMarks = false,
                        .pencilled = problem.pencilled},
                       title);
}

std::string asked(const Problem& problem, const std::string& title) {
  Step flags;
  if (!problem.flagged.empty()) flags.witness = {{Mark::Role::Focus, problem.flagged}};
  std::string choices;
  for (const std::string& choice : problem.choices) choices += htmlParagraph("☐ " + choice);
  return fmt::format("<figure class=\"exercise\"><h2>{}</h2>{}{}{}{}</figure>", escapeMarkup(title),
                     pictureOf(problem, flags, title), htmlParagraph(problem.notes),
                     htmlParagraph(problem.task), choices);
}

/// `lead` is HTML to stand before the steps.
std::string worked(Problem problem, const std::string& title, const std::string& lead) {
  problem.position.takeNames(problem.answer.front());
  return fmt::format("<div class=\"worked\">{}<div><h2>{}</h2>{}{}{}</div></div>\n",
                     pictureOf(problem, problem.answer.back(), title), escapeMarkup(title), lead,
                     stepsAsHtml(problem.answer, ""), htmlParagraph(problem.verdict));
}

std::string paragraphsAsHtml(const std::vector<Paragraph>& paragraphs) {
  std::string html;
  for (const Paragraph& each : paragraphs) {
    for (const std::string& observation : each.observations) html += htmlParagraph(observation);
    html += fmt::format("<p>{}.", escapeMarkup(each.label));
    for (const Item& item : each.items) {
      html += fmt::format(" {}<strong>{}</strong>{}", escapeLines(item.before), escapeMarkup(item.result),
                          escapeLines(item.after));
    }
    html += "</p>";
    for (const CaseOutline& branch : each.cases)
      html += fmt::format("<div class=\"case\">{}{}</div>", htmlParagraph(branch.text),
                          paragraphsAsHtml(branch.paragraphs));
  }
  return html;
}

}  // namespace

Leaf lessonLeaf(const std::string& lesson, const Tutor& tutor) {
  const Language& language = tutor.language;
  const Lesson text = lessonNamed(lesson, language);
  Leaf leaf{fmt::format("<div class=\"idea\">{}</div>{}{}", htmlParagraph(text.idea),
                        headed(language.words("ui.why"), text.why),
                        headed(language.words("ui.spot"), text.spot))};
  const std::vector<Lesson> companions = companionsOf(lesson, language);
  if (!companions.empty())
    leaf.front += fmt::format("<h2>{}</h2>", escapeMarkup(language.words("ui.companions")));
  for (const Lesson& each : companions) leaf.front += headed(each.title, each.idea);
  leaf.front += fmt::format("<aside>{}</aside>", htmlParagraph(language.words("ui.words")));
  const Problem example = problemOf(lesson, 0, tutor);
  leaf.front +=
      worked(example, problemTitle(0, language), htmlParagraph(example.notes) + htmlParagraph(example.task));
  leaf.front += "<div>";
  for (int number = 1; number < kPositionsPerLesson; ++number) {
    const Problem problem = problemOf(lesson, number, tutor);
    leaf.front += asked(problem, problemTitle(number, language));
    leaf.back += worked(problem, problemTitle(number, language), "");
  }
  leaf.front += "</div>\n";
  return leaf;
}

std::vector<Puzzle> handoutPuzzles(const std::string& lesson, const Tutor& tutor) {
  if (hasDrills(lesson)) return {};
  if (std::vector<Puzzle> own = puzzlesAfter(lesson); !own.empty()) return {own.front()};
  Puzzle puzzle = storedPosition(lesson, kPositionsPerLesson - 1);
  puzzle.marks.clear();
  puzzle.title = tutor.language.words("sheet.finish");
  return {puzzle};
}

Retelling shortWalkthrough(const Puzzle& puzzle, const std::string& lesson, const Tutor& tutor) {
  SolveOptions options = tutor.solving;
  options.countSolutions = [](const State& /*state*/) { return SolutionCount::One; };
  const std::string taught = taughtBefore(puzzle);
  const Catalogue catalogue = taught.empty() ? tutor.catalogue : taughtUpTo(tutor.catalogue, taught);
  const Walkthrough walk = walkThrough(puzzle, catalogue, tutor.language, options);
  if (walk.status != Status::Solved) return {};
  const Outline outline = outlineOf(walk, tutor.language, {});
  const auto use = std::ranges::find(walk.steps, lesson, &Step::technique);
  const std::ptrdiff_t told = use == walk.steps.end() ? 1 : use - walk.steps.begin() + 1;
  std::string html;
  for (const Section& section : outline.sections) {
    const Idea& idea = section.idea;
    const bool inFull = idea.first <= told && told <= idea.last;
    html += headed(section.heading, inFull ? idea.look : fmt::format("{} {}", idea.look, idea.result));
    if (inFull) html += paragraphsAsHtml(section.paragraphs);
  }
  return {drawInlineSvg({puzzle, outline.end}, outline.title), html};
}

}  // namespace dueldoku
