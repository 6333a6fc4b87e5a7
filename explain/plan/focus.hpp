// Where on the grid a step takes place.
#pragma once

#include "dueldoku/engine/step.hpp"

namespace dueldoku {

/// Whether the step has been narrated as one that a page folds into a few words.
bool isRoutine(const Step& step);
bool isRun(const Mark& mark);

/// The cell that a step is about, or `kNoCell`.
Cell focusOf(const Step& step);

/// Where the steps take place: "column 3", "the top left".
Phrase sayPlace(std::span<const Step> steps, const Grid& grid);

}  // namespace dueldoku
