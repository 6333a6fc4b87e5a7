// Counts solutions far sooner than search alone: the exact solver starts from what the techniques deduce.
#pragma once

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

exact::Solutions solutionsAfterLogic(const Puzzle& puzzle, const Catalogue& catalogue,
                                     const exact::SearchLimits& limits);

}  // namespace dueldoku
