// Hidden single: a complete house holds every digit, so a digit with one place there goes in it, and a
// digit with none is a contradiction.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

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

void examineForNoPlace(const View& view, int site, Findings& findings) {
  if (!isCompleteHouse(view, site, findings)) return;
  const House house = view.house(site);
  for (const int digit : view.grid().digits() - countPlaces(view, house).first) {
    if (Explanation* why = findings.offerContradiction()) {
      citeConfined(*why, house, {digit}, {});
      why->say(say::message("no-place-left").with("house", sayHouse(view, house)).with("digit", digit));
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
