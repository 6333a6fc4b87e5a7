// The solution code that Logic Masters Deutschland asks for: some lines' digits, with a mark at each border.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

/// Reads names such as "r5" and "c9". Throws `InputError` for one that is no line of the grid.
std::vector<int> readLines(const std::vector<std::string>& names, const Grid& grid);

/// As in "12-345-6,61-2-435".
std::string solutionCode(const Solution& solution, const std::vector<int>& lines);

}  // namespace dueldoku
