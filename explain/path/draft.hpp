// The moves of a reader's path, before any is explained.
#pragma once

#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {

struct Draft {
  /// Everything but the steps.
  Walkthrough walk;
  Toolkit toolkit;
  State end;
  Moves moves{};
};

/// Rates the puzzle, solves it again to a reader's taste and no harder, and drops the what-ifs that turn out
/// to be needless.
Draft draftPath(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options);

}  // namespace dueldoku
