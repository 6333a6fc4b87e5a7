// Full grids at random, and small changes to them that keep every rule.
#pragma once

#include <functional>

#include "dueldoku/engine/solution.hpp"
#include "dueldoku/setter/generate/dice.hpp"

namespace dueldoku {

/// A region that is a whole row or column adds no rule of its own, so no grid made here has one.
bool hasStraightRegion(const Grid& grid, const std::vector<int>& regions);

/// With boxes for classic rules, and irregular regions for the others.
Solution randomGrid(Rules rules, int size, Dice& dice);

/// Another grid, changed at or from this cell: two equal digits swap regions, or two digits swap along a
/// chain.
Solution reshaped(Solution grid, Cell cell, Dice& dice);

/// The grid reshaped towards many borders, ties and high scores, whose clues say most. Each change must fit.
Solution enriched(Solution grid, Dice& dice, const std::function<bool(const Solution&)>& fits);

}  // namespace dueldoku
