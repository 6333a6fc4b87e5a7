// What the digit techniques ask of a house.
#pragma once

#include <vector>

#include "dueldoku/engine/technique.hpp"

namespace dueldoku::techniques {

using Cells = std::vector<Cell>;

/// "row 3", "box 5" or "region C".
Phrase sayHouse(const View& view, const House& house);
/// "rows 2 and 5". `firstLine` is the first row's line index or the first column's.
Phrase sayLines(const Grid& grid, int firstLine, Values offsets);
/// Promises that a finding rests on the house's candidates and on which cells it has.
void restOnHouse(const House& house, Findings& findings);
/// Whether the house of this index is complete. Promises that a finding rests on that house alone.
bool isCompleteHouse(const View& view, int index, Findings& findings);

/// The digits not yet placed in the house.
Values missingDigits(const View& view, const House& house);
/// The cells of the house that can hold one of the digits.
Cells placesIn(const View& view, const House& house, Values digits);
bool contains(const Cells& cells, Cell cell);

/// Cites that a complete house has no room for the digits outside `places`.
void citeConfined(Explanation& why, const House& house, Values digits, const Cells& places);
/// Cites that `members`, and the cells that the step strikes from, lie in one house.
void citeShared(Explanation& why, const House& house, Cells members);
/// That the two cells share a house. The words say so first where that is a region which the solve found.
void citeSight(Explanation& why, Cell a, Cell b);
/// The same for the cell and each of the others.
void citeSight(Explanation& why, Cell cell, CellSet others);

}  // namespace dueldoku::techniques
