// Edits a traced path into one that reads well. Each note comes just before the step that needs it; a clue
// is visited once where it can say all at once; and every step is worded for what the reader then knows.
#pragma once

#include "dueldoku/engine/propagate/pipeline.hpp"

namespace dueldoku {

enum class Editing {
  /// Keeps the digits and joins in their order, and closes each region as it fills.
  WholeSolve,
  /// Orders the steps by what the goal needs.
  ToGoal,
};

/// `steps` lead from `start` to `goals`, and so do the steps returned.
Steps editPath(const Toolkit& toolkit, const State& start, const Steps& steps, const Facts& goals,
               Editing editing);

/// The what-if with each of its cases edited.
Step editWhatIf(const Toolkit& toolkit, const Board& board, Step whatIf);

}  // namespace dueldoku
