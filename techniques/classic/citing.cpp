#include "dueldoku/techniques/classic/citing.hpp"

#include <algorithm>

namespace dueldoku::techniques {

Facts striking(const Candidates& struck) {
  Facts facts;
  for (const Candidate each : struck) {
    const auto same =
        std::find_if(facts.begin(), facts.end(), [&](const Fact& fact) { return fact.a == each.cell; });
    (same == facts.end() ? facts.emplace_back(Fact::digitNot(each.cell, {})) : *same).values.add(each.digit);
  }
  return facts;
}

House houseOf(const View& view, const Pencilmarks& marks, int house) {
  return house < view.grid().lineCount() ? view.house(house) : view.regionHouse(marks.cellsOf(house).front());
}

Phrase sayHouse(const View& view, const Pencilmarks& marks, int house) {
  return sayHouse(view, houseOf(view, marks, house));
}

Phrase sayCandidate(Candidate candidate) {
  return say::message("candidate").with("cell", say::cell(candidate.cell)).with("digit", candidate.digit);
}

void citeCell(Explanation& why, const Pencilmarks& marks, Cell cell) {
  why.cite(Fact::digitNot(cell, why.view().grid().digits() - marks.candidates(cell)));
}

void citePlaces(Explanation& why, const Pencilmarks& marks, int house, int digit) {
  if (marks.kindOf(house) == patterns::kRegion) why.citeJoins(marks.cellsOf(house));
  for (const Cell cell : marks.cellsOf(house)) {
    if (!marks.candidates(cell).has(digit)) why.cite(Fact::digitNot(cell, {digit}));
  }
}

void citeSeenByStruck(Explanation& why, std::span<const Cell> cells) {
  for (const Fact& fact : why.concludes()) {
    for (const Cell cell : cells) citeSight(why, fact.a, cell);
  }
}

void showLink(Explanation& why, Candidate from, Candidate to, bool strong) {
  why.showLink(strong ? Mark::Role::StrongLink : Mark::Role::WeakLink, from.cell, from.digit, to.cell,
               to.digit);
}

}  // namespace dueldoku::techniques
