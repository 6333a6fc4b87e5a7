// Hidden single: a complete house holds every digit, so a digit with one place there goes in it, and a
// digit with none is a contradiction.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

/// The digits that the house can hold somewhere, and those it can hold in two places or more.
std::pair<Values, Values> countPlaces(const View& view, const House& house) {
  Values once;
  Values twice;
  for (const Cell cell : house.cells()) {
    twice |= once & view.candidates(cell);
    once |= view.candidates(cell);
  }
  return {once, twice};
}

void findSingles(const View& view, int index, Findings& findings) {
  if (!isCompleteHouse(view, index, findings)) return;
  const House house = view.house(index);
  const auto [once, twice] = countPlaces(view, house);
  for (const int digit : (once - twice) & missingDigits(view, house)) {
    const Cells place = placesIn(view, house, {digit});
    if (Explanation* why = findings.offer({Fact::digitIs(place.front(), digit)})) {
      citeConfined(*why, house, {digit}, place);
      why->say(say::message("hidden-single").with("house", sayHouse(view, house)).with("digit", digit));
      why->sayBriefly(say::message("hidden-single.brief").with("house", sayHouse(view, house)));
    }
  }
}

void examineRegion(const View& view, Cell member, Findings& findings) {
  findSingles(view, view.grid().lineCount() + member, findings);
}

/// What keeps the digit out of the house's empty cells: its placed copies, and earlier steps.
Phrase sayBars(const View& view, const House& house, int digit) {
  std::vector<Cell> copies;
  std::vector<Cell> struck;
  for (const Cell cell : house.cells()) {
    const auto sees = [&](Cell copy) { return view.grid().shareLine(cell, copy) || view.joined(cell, copy); };
    if (view.digit(cell) != 0 || std::any_of(copies.begin(), copies.end(), sees)) continue;
    Cell copy = 0;
    while (copy < view.grid().cellCount() && (view.digit(copy) != digit || !sees(copy))) ++copy;
    copy < view.grid().cellCount() ? copies.push_back(copy) : struck.push_back(cell);
  }
  Phrase bars = say::sentences();
  const auto add = [&](const char* key, const std::vector<Cell>& cells) {
    if (!cells.empty()) bars.add(say::message(key).with("digit", digit).with("cells", say::allCells(cells)));
  };
  add("no-place-left.struck", struck);
  add(struck.empty() ? "no-place-left.seen" : "no-place-left.rest-seen", copies);
  return bars;
}

void examineForNoPlace(const View& view, int site, Findings& findings) {
  if (!isCompleteHouse(view, site, findings)) return;
  const House house = view.house(site);
  for (const int digit : view.grid().digits() - countPlaces(view, house).first) {
    if (Explanation* why = findings.offerContradiction()) {
      citeConfined(*why, house, {digit}, {});
      why->say(say::message("no-place-left")
                   .with("house", sayHouse(view, house))
                   .with("digit", digit)
                   .with("bars", sayBars(view, house, digit)));
    }
  }
}

}  // namespace

Technique hiddenSingleInRegion() {
  return asRoutine({"hidden-single-region", 12, Sites::Fragments, Needs::Nothing, examineRegion});
}
Technique hiddenSingleInLine() {
  return asRoutine({"hidden-single-line", 15, Sites::Lines, Needs::Nothing, findSingles});
}
Technique noPlaceLeft() { return {"no-place-left", 15, Sites::Houses, Needs::Nothing, examineForNoPlace}; }

}  // namespace dueldoku::techniques
