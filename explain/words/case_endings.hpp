// How a case of a case split arrives at the split's conclusions, where none of its steps says so.
#pragma once

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/engine/step.hpp"

namespace dueldoku {

/// A clause for each digit that the case strikes only by placing it in the cell or in sight of it. `before`
/// is the grid before the split, and `end` that after the case.
Phrase sayCaseEnding(const Case& branch, const Facts& concludes, const State& before, const State& end);

}  // namespace dueldoku
