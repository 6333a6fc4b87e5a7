// Counts a puzzle's solutions, apart from the techniques.
#pragma once

#include <vector>

#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/propagate/solution_count.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku::exact {

struct Solutions {
  SolutionCount count = SolutionCount::Unknown;
  /// As many as were found, at most two.
  std::vector<Solution> examples{};
};

/// On a sparse draft, the search starts from the stated answer. That changes its speed, but never the count.
Solutions findSolutions(const Puzzle& puzzle, const SearchLimits& limits = {});

}  // namespace dueldoku::exact
