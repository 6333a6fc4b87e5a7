// Last digit: a complete house with one empty cell lacks one digit, which must go there.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

namespace dueldoku::techniques {
namespace {

void examineLastDigit(const View& view, int site, Findings& findings) {
  if (!isCompleteHouse(view, site, findings)) return;
  const House house = view.house(site);
  const Values missing = missingDigits(view, house);
  if (!missing.single()) return;
  for (const Cell cell : placesIn(view, house, missing)) {
    if (Explanation* why = findings.offer({Fact::digitIs(cell, missing.min())})) {
      why->citeDigits(cell);
      why->show(Mark::Role::Area, house.cells());
      why->say(say::message("last-digit").with("house", sayHouse(view, house)).with("digit", missing.min()));
      why->sayBriefly(say::message("last-digit.brief").with("house", sayHouse(view, house)));
    }
  }
}

}  // namespace

Technique lastDigit() {
  return asRoutine({"last-digit", 10, Sites::Houses, Needs::Nothing, examineLastDigit});
}

}  // namespace dueldoku::techniques
