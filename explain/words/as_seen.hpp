// A step's conclusions in the form that makes sense on the reader's grid. A value that they have struck
// already would puzzle them.
#pragma once

#include "dueldoku/engine/state/state.hpp"

namespace dueldoku {

/// Facts that add the same to `state` as the conclusions do.
Facts asSeen(Facts conclusions, const State& state);
/// The same for strikes alone.
Facts withDigitsAsSeen(Facts conclusions, const State& state);

}  // namespace dueldoku
