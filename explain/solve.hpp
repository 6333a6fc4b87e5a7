// From a puzzle to its walkthrough: the library's main entry points.
#pragma once

#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

Walkthrough walkThrough(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language,
                        const SolveOptions& options = {});

/// Only the steps that lead to the fact or to its denial. If logic settles neither, the whole walkthrough,
/// without an answer. The fact must be one that a step could conclude.
Walkthrough walkTo(const Fact& question, const Puzzle& puzzle, const Catalogue& catalogue,
                   const Language& language, const SolveOptions& options = {});

}  // namespace dueldoku
