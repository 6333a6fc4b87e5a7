// Every solution of a small position, by trying every partition and every digit. It shares no reasoning
// with the techniques or the exact solver.
#pragma once

#include <random>
#include <vector>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku::test {

/// For a 4x4 or 5x5 grid with unknown regions. Stops after `most`.
std::vector<Solution> enumerate(int size, const Facts& facts, std::size_t most);

Solution randomSolution(int size, std::mt19937& random);
/// A true fact of any kind that a position may hold.
Fact randomFactOf(const Solution& solution, std::mt19937& random);

}  // namespace dueldoku::test
