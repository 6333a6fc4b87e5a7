#include "dueldoku/explain/pages/rating_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dueldoku/explain/pictures/canvas.hpp"

namespace dueldoku {
namespace {

constexpr double kPlotWidth = 560;
constexpr double kPlotHeight = 120;

bool easier(const Step& a, const Step& b) { return a.difficulty < b.difficulty; }

std::string plotOf(const Steps& steps, Difficulty hardest, const Language& language) {
  const int top = hardest / 10 + 1;
  const auto heightOf = [&](Difficulty difficulty) { return kPlotHeight * onScale(difficulty) / top; };
  std::string svg =
      fmt::format("<svg class='plot' role='img' aria-label='{}' viewBox='-24 -8 {} {}'>",
                  escapeMarkup(language.words("rating.plot")), kPlotWidth + 40, kPlotHeight + 28);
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
Phrase sayTechniques(const Steps& steps, const Language& language) {
  std::vector<const Step*> ordered;
  std::map<std::string, int> counts;
  for (const Step& step : steps) {
    ordered.push_back(&step);
    ++counts[step.technique];
  }
  std::stable_sort(ordered.begin(), ordered.end(),
                   [](const Step* a, const Step* b) { return easier(*b, *a); });
  Phrase list = say::allOf();
  for (const Step* step : ordered) {
    if (const auto count = counts.extract(step->technique))
      list.add(say::message("rating.technique")
                   .with("technique", language.titleOf(step->technique))
                   .with("count", count.mapped()));
  }
  return say::message("rating.techniques").with("techniques", std::move(list));
}

Phrase sayFigures(const Rating& rating, const Step& hardest, int number, const Language& language) {
  Phrase figures = say::sentences({say::message(rating.approximate ? "rating.approximate" : "rating.needs")
                                       .with("rating", language.decimal(onScale(rating.hardest))),
                                   say::message("rating.hardest")
                                       .with("number", number)
                                       .with("technique", language.titleOf(hardest.technique))
                                       .with("difficulty", language.decimal(onScale(hardest.difficulty)))});
  if (rating.minutes)
    figures.add(say::message("rating.minutes").with("minutes", language.decimal(*rating.minutes)));
  Phrase bottlenecks = say::allOf();
  for (const Rating::Bottleneck& each :
       rating.report ? rating.report->bottlenecks : std::vector<Rating::Bottleneck>())
    bottlenecks.add(say::message("rating.bottleneck")
                        .with("technique", language.titleOf(each.technique))
                        .with("count", each.openCells));
  if (!bottlenecks.parts.empty())
    figures.add(say::message("rating.bottlenecks").with("bottlenecks", std::move(bottlenecks)));
  return figures;
}

}  // namespace

std::string writeRatingPanel(const Walkthrough& walk, const Language& language) {
  if (!walk.rating || walk.steps.empty()) return "";
  const auto hardest = std::max_element(walk.steps.begin(), walk.steps.end(), easier);
  const int number = static_cast<int>(hardest - walk.steps.begin()) + 1;
  return fmt::format(
      "<details id=\"rating\"><summary>{}</summary><p>{}</p>{}<p "
      "class=\"caption\">{}</p><p>{}</p></details>\n",
      escapeMarkup(language.words("rating.why")),
      escapeMarkup(language.words(sayFigures(*walk.rating, *hardest, number, language))),
      plotOf(walk.steps, hardest->difficulty, language), escapeMarkup(language.words("rating.plot")),
      escapeMarkup(language.words(sayTechniques(walk.steps, language))));
}

}  // namespace dueldoku
