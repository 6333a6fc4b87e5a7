#include "dueldoku/explain/pages/rating_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "dueldoku/explain/pictures/canvas.hpp"

namespace dueldoku {
namespace {

constexpr double kPlotWidth = 560;
constexpr double kPlotHeight = 120;

bool easier(const Step& a, const Step& b) { return a.difficulty < b.difficulty; }

std::string plotOf(const Steps& steps, Difficulty hardest) {
  const int top = hardest / 10 + 1;
  const auto heightOf = [&](Difficulty difficulty) { return kPlotHeight * onScale(difficulty) / top; };
  std::string svg =
      fmt::format("<svg class='plot' role='img' aria-labelledby='plot-caption' viewBox='-24 -8 {} {}'>",
                  kPlotWidth + 40, kPlotHeight + 28);
  for (int level = 0; level <= top; level += top > 6 ? 2 : 1) {
    svg += fmt::format("<path d='M0 {0:.1f}H{1}'/><text x='-14' y='{0:.1f}' dy='4'>{2}</text>",
                       kPlotHeight - heightOf(10 * level), kPlotWidth, level);
  }
  const double width = kPlotWidth / static_cast<double>(steps.size());
  const std::size_t labelled = std::max<std::size_t>(1, steps.size() / 80) * 10;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const double left = width * static_cast<double>(index);
    const double height = heightOf(steps[index].difficulty);
    svg += fmt::format("<rect{} x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}'/>",
                       steps[index].cases.empty() ? "" : " class='what-if'", left, kPlotHeight - height,
                       width * 0.85, height);
    if (index == 0 || (index + 1) % labelled == 0)
      svg += fmt::format("<text x='{:.1f}' y='{}'>{}</text>", left + width / 2, kPlotHeight + 15, index + 1);
  }
  return svg + "</svg>";
}

/// The hardest first.
std::string techniqueTable(const Steps& steps, const Language& language) {
  std::vector<const Step*> ordered;
  std::map<std::string, int> counts;
  for (const Step& step : steps) {
    ordered.push_back(&step);
    ++counts[step.technique];
  }
  std::stable_sort(ordered.begin(), ordered.end(),
                   [](const Step* a, const Step* b) { return easier(*b, *a); });
  std::string table = fmt::format(
      "<div><table><thead><tr><th>{}<th>{}<th>{}<tbody>\n", escapeMarkup(language.words("rating.technique")),
      escapeMarkup(language.words("rating.count")), escapeMarkup(language.words("rating.hardest")));
  for (const Step* step : ordered) {
    if (const auto count = counts.extract(step->technique))
      table += fmt::format("<tr><td>{}<td>{}<td>{}\n",
                           escapeMarkup(language.words(language.titleOf(step->technique))), count.mapped(),
                           escapeMarkup(language.words(language.decimal(onScale(step->difficulty)))));
  }
  return table + "</table></div>";
}

/// Each technique is named once, however often it holds the solver up.
Phrase sayBottlenecks(const std::vector<Rating::Bottleneck>& bottlenecks, const Language& language) {
  std::set<std::string> named;
  Phrase list = say::allOf();
  for (const Rating::Bottleneck& each : bottlenecks) {
    if (named.insert(each.technique).second) list.add(language.titleOf(each.technique));
  }
  return say::message("rating.bottlenecks").with("bottlenecks", std::move(list));
}

/// The verdict has the figures and the crux, so this says only what they mean.
Phrase sayFigures(const Rating& rating, const Language& language) {
  Phrase figures = say::sentences({say::message("rating.meaning")});
  if (rating.approximate) figures.add(say::message("rating.approximate"));
  if (rating.minutes)
    figures.add(say::message("rating.minutes").with("minutes", language.decimal(*rating.minutes)));
  if (rating.report && !rating.report->bottlenecks.empty())
    figures.add(sayBottlenecks(rating.report->bottlenecks, language));
  return figures;
}

}  // namespace

std::string writeRatingPanel(const Walkthrough& walk, const Language& language) {
  if (!walk.rating || walk.steps.empty()) return "";
  const auto hardest = std::max_element(walk.steps.begin(), walk.steps.end(), easier);
  const bool whatIfs = std::ranges::any_of(walk.steps, [](const Step& step) { return !step.cases.empty(); });
  return fmt::format(
      "<details id=\"rating\"><summary>{}</summary><p>{}</p>{}<p id=\"plot-caption\">{}</p>{}</details>\n",
      escapeMarkup(language.words("rating.why")),
      escapeMarkup(language.words(sayFigures(*walk.rating, language))),
      plotOf(walk.steps, hardest->difficulty),
      escapeMarkup(language.words(whatIfs ? "rating.plot.what-ifs" : "rating.plot")),
      techniqueTable(walk.steps, language));
}

}  // namespace dueldoku
