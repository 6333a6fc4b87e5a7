// A lesson as part of a sheet, for a teacher to hand out.
#pragma once

#include "dueldoku/teach/learn/sheet.hpp"

namespace dueldoku {

/// The idea, the worked example and the exercises, with their answers at the back.
Leaf lessonLeaf(const std::string& lesson, const Tutor& tutor);

/// The lesson's course puzzles. A technique that has none gets the grid of its last exercise to finish, and a
/// lesson on finished grids gets nothing.
std::vector<Puzzle> handoutPuzzles(const std::string& lesson, const Tutor& tutor);

/// Tells in full the first idea that uses the lesson, and of the others only what they achieve. Empty if the
/// techniques do not finish the puzzle.
Retelling shortWalkthrough(const Puzzle& puzzle, const std::string& lesson, const Tutor& tutor);

}  // namespace dueldoku
