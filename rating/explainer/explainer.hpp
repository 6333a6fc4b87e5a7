// A classic puzzle on Sudoku Explainer's scale: try its techniques in its order, make the first step found,
// and start again. It has its own loop, since the figure depends on that order and on no other technique.
#pragma once

#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {

struct ExplainerRating {
  /// ER, as far as the solve got.
  Difficulty hardest = 0;
  std::string_view hardestStep{};
  Rating::Opening opening{};
  bool placedAny = false;
  /// Whether it stalled with every technique at hand.
  bool beyondItsTiers = false;
  /// None if its techniques, up to dynamic chains plus, do not solve the puzzle.
  std::optional<Solution> solution{};
};

/// Leaves out the techniques that the catalogue lacks. Needs `onlyDigitsGiven`.
ExplainerRating rateAsExplainer(const Puzzle& puzzle, const Catalogue& catalogue,
                                const SolveOptions& options);

}  // namespace dueldoku
