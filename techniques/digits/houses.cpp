#include "dueldoku/techniques/digits/houses.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

void extendChoice(std::span<const Values> sets, int size, Values choice, Values united,
                  const std::function<void(Values, Values)>& visit) {
  if (choice.size() == size) return visit(choice, united);
  for (int index = choice.empty() ? 0 : choice.max() + 1; index < static_cast<int>(sets.size()); ++index) {
    const Values wider = united | sets[index];
    if (!sets[index].empty() && wider.size() <= size)
      extendChoice(sets, size, choice.with(index), wider, visit);
  }
}

}  // namespace

Phrase sayHouse(const View& view, const House& house) {
  if (house.isLine()) return say::line(view.grid(), house.index());
  const Cell member = house.cells().front();
  if (view.board().rules != Rules::Classic) return say::region(member);
  return say::message("box").with("number", view.board().regions[member] + 1);
}

void restOnHouse(const House& house, Findings& findings) {
  const CellSet cells = CellSet::of(house.cells());
  findings.restsOn(cells, house.isLine() ? CellSet{} : cells);
}

Values missingDigits(const View& view, const House& house) {
  Values missing = view.grid().digits();
  for (const Cell cell : house.cells()) missing.remove(view.digit(cell));
  return missing;
}

Cells placesIn(const View& view, const House& house, Values digits) {
  Cells places;
  for (const Cell cell : house.cells()) {
    if (view.candidates(cell).meets(digits)) places.push_back(cell);
  }
  return places;
}

bool contains(const Cells& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

void citeConfined(Explanation& why, const House& house, Values digits, const Cells& places) {
  if (!house.isLine()) why.citeJoins(house.cells());
  for (const Cell cell : house.cells()) {
    if (!contains(places, cell)) why.cite(Fact::digitNot(cell, digits));
  }
  why.show(Mark::Role::Area, house.cells());
}

void citeShared(Explanation& why, const House& house, Cells members) {
  if (house.isLine()) return;
  for (const Cell cell : house.cells()) {
    if (why.narrows(cell)) members.push_back(cell);
  }
  why.citeJoins(members);
}

void forEachTightChoice(std::span<const Values> sets, int size,
                        const std::function<void(Values, Values)>& visit) {
  extendChoice(sets, size, {}, {}, visit);
}

}  // namespace dueldoku::techniques
