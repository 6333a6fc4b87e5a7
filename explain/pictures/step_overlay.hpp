// Draws a step over the grid: its witness, what it strikes and what it places.
#pragma once

#include <string>

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/engine/step.hpp"
#include "dueldoku/explain/pictures/canvas.hpp"

namespace dueldoku {

/// `state` is the position before the step.
void drawStep(const Step& step, const State& state, Canvas& canvas);

/// The digits that the step's conclusions take from a cell.
Values struckBy(const Step& step, Cell cell);

/// "+2", "−1" or "0".
std::string signedText(int value);

}  // namespace dueldoku
