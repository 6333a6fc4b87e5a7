// Cuts a path into phases, each in one part of the grid, and picks its key moves.
#pragma once

#include <span>
#include <vector>

#include "dueldoku/engine/step.hpp"
#include "dueldoku/explain/path/dependencies.hpp"

namespace dueldoku {

/// The steps from `first` up to, but not including, `end`.
struct Stretch {
  int first;
  int end;
};

bool isRoutine(const Step& step);

std::vector<Stretch> phasesOf(const Steps& steps, const Grid& grid);

/// The few hardest steps, and of equally hard ones those that most rests on, in path order.
std::vector<int> keyMovesOf(const Steps& steps, const Dependencies& dependencies);

/// The cell that a step is about, or `kNoCell`.
Cell focusOf(const Step& step);

/// Where the steps take place: "column 3", "the top left".
Phrase sayPlace(std::span<const Step> steps, const Grid& grid);

}  // namespace dueldoku
