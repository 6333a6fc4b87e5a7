// Counts solutions far sooner than search alone: the exact solver starts from what the techniques deduce.
#pragma once

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {

/// A solve by the direct techniques and by short what-ifs, without words.
Outcome quickLogic(const Puzzle& puzzle, const Catalogue& catalogue, std::int64_t workOnWhatIfs,
                   const std::function<void()>& onWork);
/// What the state knows that helps the exact solver.
Facts notesOf(const State& state);

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits);

/// Clues from which quick logic reaches a contradiction, without those that it can spare. A search may spare
/// more. None if such logic finds no contradiction.
std::optional<Facts> roughConflict(const Puzzle& puzzle, const Catalogue& catalogue,
                                   const std::function<void()>& onWork = {});

}  // namespace dueldoku
