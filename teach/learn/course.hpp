// The graded puzzles of corpus/course/.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

/// In teaching order.
const std::vector<Puzzle>& course();

/// The technique that a puzzle brings in, which its source names as "lesson NAME". Empty for any other.
std::string lessonOf(const Puzzle& puzzle);

}  // namespace dueldoku
