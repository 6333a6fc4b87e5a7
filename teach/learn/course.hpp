// The graded puzzles of corpus/course/.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

/// In teaching order.
const std::vector<Puzzle>& course();

/// The lesson that a puzzle opens with, which its source names as "lesson NAME". Empty for any other.
std::string lessonOf(const Puzzle& puzzle);

/// The lesson of the core path after which a course puzzle is played: its own for the first that has it, and
/// the last for the larger puzzles that follow. Empty for a puzzle that is not in the course.
std::string taughtBefore(const Puzzle& puzzle);

/// The course puzzles that are played after this lesson.
std::vector<Puzzle> puzzlesAfter(const std::string& lesson);

}  // namespace dueldoku
