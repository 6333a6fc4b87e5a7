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

/// A search for `Any` solution stops at the first, and leaves the count unknown.
enum class Seeking { Count, Any };

/// Whether the grid is large, and has fewer clues than it takes to be unique. The SAT solver alone is slow on
/// such a draft, so it is helped by a search for layouts of the regions.
bool isSparse(const Puzzle& puzzle);

/// On a sparse draft, the search starts from the stated answer. That changes its speed, but never the count.
Solutions findSolutions(const Puzzle& puzzle, const SearchLimits& limits = {},
                        Seeking seeking = Seeking::Count);

}  // namespace dueldoku::exact
