// What the digit techniques ask of a house.
#pragma once

#include <functional>
#include <vector>

#include "dueldoku/engine/technique.hpp"

namespace dueldoku::techniques {

using Cells = std::vector<Cell>;

/// "row 3", "box 5" or "region C".
Phrase sayHouse(const View& view, const House& house);
/// Promises that a finding rests on the house's candidates and on which cells it has.
void restOnHouse(const House& house, Findings& findings);

/// The digits not yet placed in the house.
Values missingDigits(const View& view, const House& house);
/// The cells of the house that can hold one of the digits.
Cells placesIn(const View& view, const House& house, Values digits);
bool contains(const Cells& cells, Cell cell);

/// Cites that a complete house has no room for the digits outside `places`.
void citeConfined(Explanation& why, const House& house, Values digits, const Cells& places);
/// Cites that `members`, and the cells that the step strikes from, lie in one house.
void citeShared(Explanation& why, const House& house, Cells members);

/// Calls `visit` with each choice of `size` sets whose union has at most `size` members, and that union.
/// Empty sets are never chosen. The choice is a set of indices.
void forEachTightChoice(std::span<const Values> sets, int size,
                        const std::function<void(Values choice, Values united)>& visit);

}  // namespace dueldoku::techniques
