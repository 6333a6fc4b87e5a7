// What a setter wants to know of a draft: whether it is unique, and which clues to blame, add or drop.
#pragma once

#include <optional>

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/setter/conflict.hpp"

namespace dueldoku {

struct Diagnosis {
  exact::Solutions solutions;
  /// With no solution: clues that cannot hold together, and none to spare.
  ClueList conflict{};
  /// With many: for each of the two examples, a few clues that it keeps and the other breaks.
  std::vector<Facts> tellingClues{};
  /// With one, if asked for: the clues that could each go alone.
  std::optional<ClueList> spare{};
  /// Whether the puzzle states an answer that is not a solution.
  bool statedDiffers = false;
};

/// `suspects` are clues that are known to conflict, such as a `roughConflict`. Only they are then pared down.
/// With a catalogue, its techniques narrow each search of a sparse conflict first.
Diagnosis diagnose(const Puzzle& puzzle, exact::Solutions solutions, bool findSpareClues,
                   const exact::SearchLimits& limits = {}, const std::optional<Facts>& suspects = {},
                   const Catalogue* catalogue = nullptr);

}  // namespace dueldoku
