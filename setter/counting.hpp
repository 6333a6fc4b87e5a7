// Counts solutions far sooner than search alone: the exact solver starts from what the techniques deduce.
#pragma once

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits,
                                     exact::Seeking seeking = exact::Seeking::Count);

/// Clues from which quick logic reaches a contradiction, without those that it can spare. A search may spare
/// more. None if such logic finds no contradiction.
std::optional<Facts> roughConflict(const Puzzle& puzzle, const Catalogue& catalogue,
                                   const std::function<void()>& onWork = {});

}  // namespace dueldoku
