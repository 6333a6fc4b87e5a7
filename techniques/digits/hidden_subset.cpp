// Hidden pair, triple and quad: a complete house holds every digit, so k digits with only k places between
// them fill those cells.
#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

namespace dueldoku::techniques {
namespace {

void examineHiddenSubset(const View& view, int site, int size, Findings& findings) {
  const House house = view.house(site);
  restOnHouse(house, findings);
  if (!house.complete() || missingDigits(view, house).size() <= size) return;
  std::array<Values, kLargestSize + 1> positions;
  int position = 0;
  for (const Cell cell : house.cells()) {
    for (const int digit : view.digit(cell) == 0 ? view.candidates(cell) : Values{}) {
      positions.at(digit).add(position);
    }
    ++position;
  }
  patterns::forEachTightChoice(
      std::span(positions).first(view.size() + 1), size, [&](Values digits, Values places) {
        const Cells cells = placesIn(view, house, digits);
        const bool crowded = places.size() < size;
        Facts narrowed;
        for (const Cell cell : cells) narrowed.push_back(Fact::digitIn(cell, digits));
        Explanation* why = crowded ? findings.offerContradiction() : findings.offer(std::move(narrowed));
        if (why == nullptr) return;
        citeConfined(*why, house, digits, cells);
        why->show(Mark::Role::Focus, cells);
        why->say(say::message(crowded ? "hidden-subset.crowded" : "hidden-subset")
                     .with("house", sayHouse(view, house))
                     .with("cells", say::allCells(cells))
                     .with("digits", say::allValues(digits)));
      });
}

}  // namespace

Technique hiddenSubset(int size) {
  static constexpr std::array kNames{"hidden-pair", "hidden-triple", "hidden-quad"};
  static constexpr std::array kDifficulties{34, 40, 54};
  return {kNames.at(size - 2), kDifficulties.at(size - 2), Sites::Houses, Needs::Nothing,
          [size](const View& view, int site, Findings& findings) {
            examineHiddenSubset(view, site, size, findings);
          }};
}

}  // namespace dueldoku::techniques
