// A draft as its solver will meet it: the ideas up to where logic stalls, the clues that each brings in, and
// the clues that would get the solver going again.
#pragma once

#include <functional>

#include "dueldoku/engine/technique.hpp"
#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

struct SolvePath {
  /// It has no chain or what-if.
  Walkthrough walk;
  /// For each idea, the clues that no earlier one uses. They are not worked out for a contradiction.
  std::vector<Facts> firstUsed{};
  Facts unused{};
};

SolvePath solvePathOf(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language,
                      const std::function<void()>& onWork = {});

/// A clue with which easy logic finds a further digit, join or border.
struct Opener {
  Fact clue;
  /// The hardest on the way to the first of those. It points into the catalogue.
  const Technique* technique = nullptr;
  /// What easy logic finds in all, beyond what the clue itself shows.
  int digits = 0;
  int edges = 0;
};

/// Of the solution's true clues, the few of each kind that open most at the stall. The best is first.
std::vector<Opener> openersOf(const Puzzle& puzzle, const Solution& solution, const Catalogue& catalogue,
                              const std::function<void()>& onWork = {});

}  // namespace dueldoku
