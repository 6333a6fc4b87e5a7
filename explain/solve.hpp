// From a puzzle to its walkthrough: the library's main entry points.
#pragma once

#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// How far the making of a walkthrough has got. It goes through the puzzle twice: to rate it, and to tell it.
struct Headway {
  enum class Stage { Rating, ChoosingWhatIfs, Telling };

  Stage stage;
  /// How many cells this stage has filled, the givens among them.
  int digits = 0;
  /// Once the puzzle is rated, if it has a rating.
  int stars = 0;
};
using OnHeadway = std::function<void(const Headway&)>;

Walkthrough walkThrough(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language,
                        const SolveOptions& options = {}, const OnHeadway& onHeadway = {});

/// Only the steps that lead to the fact or to its denial. If logic settles neither, the whole walkthrough,
/// without an answer. The fact must be one that a step could conclude.
Walkthrough walkTo(const Fact& question, const Puzzle& puzzle, const Catalogue& catalogue,
                   const Language& language, const SolveOptions& options = {});

}  // namespace dueldoku
