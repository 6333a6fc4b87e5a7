// What counts as getting on with a puzzle, as against making a note.
#pragma once

#include "dueldoku/engine/state/state.hpp"

namespace dueldoku {

/// The digits, joins and borders that these conclusions add to the state.
Facts progressOf(const State& state, const Facts& concludes);

/// The digits, candidates, joins and, if wanted, borders of a position.
Facts marksOf(const State& state, bool withBorders);

}  // namespace dueldoku
