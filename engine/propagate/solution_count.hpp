// All that a solve is ever told by the exact solver.
#pragma once

namespace dueldoku {

enum class SolutionCount { None, One, Many, Unknown };

}  // namespace dueldoku
