#include "dueldoku/techniques/digits/houses.hpp"

#include <algorithm>

namespace dueldoku::techniques {

Phrase sayHouse(const View& view, const House& house) {
  if (house.isLine()) return say::line(view.grid(), house.index());
  const Cell member = house.cells().front();
  if (view.board().rules != Rules::Classic) return say::region(member);
  return say::message("box").with("number", view.board().regions[member] + 1);
}

Phrase sayLines(const Grid& grid, int firstLine, Values offsets) {
  return say::message(firstLine < grid.size() ? "rows" : "columns")
      .with("numbers", say::allValues(offsets.shifted(1)));
}

void restOnHouse(const House& house, Findings& findings) {
  const CellSet cells = CellSet::of(house.cells());
  findings.restsOn({.digits = cells, .fragments = house.isLine() ? CellSet{} : cells});
}

bool isCompleteHouse(const View& view, int index, Findings& findings) {
  const Cell member = index - view.grid().lineCount();
  const bool line = member < 0;
  const bool complete = line || view.fragmentSize(member) == view.size();
  if (view.size() <= kLargestChaosSize) {
    const CellSet cells = line ? view.grid().lineCells(index) : view.fragment(member);
    findings.restsOn({.digits = complete ? cells : CellSet{}, .fragments = line ? CellSet{} : cells});
  }
  return complete;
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

void citeSight(Explanation& why, Cell a, Cell b) {
  if (why.view().grid().shareLine(a, b)) return;
  why.citeJoins(std::array{a, b});
  // Given regions are there to be seen, but a join may be younger than the last diagram.
  if (!why.view().board().regionsKnown())
    why.sayFirst(say::message("sight").with("cells", say::allCells(CellSet{a, b})));
}

void citeSight(Explanation& why, Cell cell, CellSet others) {
  const Grid& grid = why.view().grid();
  others -= grid.lineCells(grid.rowLine(cell)) | grid.lineCells(grid.columnLine(cell));
  if (others.empty() || why.view().board().regionsKnown()) return;
  why.citeJoins(others.with(cell));
  why.sayFirst(say::message("sight").with("cells", say::allCells(others.with(cell))));
}

void citeShared(Explanation& why, const House& house, Cells members) {
  if (house.isLine()) return;
  for (const Cell cell : house.cells()) {
    if (why.narrows(cell)) members.push_back(cell);
  }
  why.citeJoins(members);
}

}  // namespace dueldoku::techniques
