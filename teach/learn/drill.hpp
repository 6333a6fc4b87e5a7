// The questions of the first lessons, which read a finished grid: find a run, judge a duel, score a cell.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/solution.hpp"
#include "dueldoku/engine/step.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

struct Drill {
  /// Only an example has a clue: the arrow, diamond or score that its answer makes.
  Puzzle puzzle;
  Solution solution;
  /// The cell that the question is about.
  Cell cell = kNoCell;
  std::string task{};
  std::vector<std::string> choices{};
  int rightChoice = 0;
  /// For each wrong choice, the slip that leads to it.
  std::vector<std::string> slips{};
  Steps answer{};
};

/// Whether the lesson has drills, and so no technique.
bool hasDrills(const std::string& lesson);

/// Number 0 is the example. Throws `InputError` if there is none.
Drill drillOf(const std::string& lesson, int number, const Language& language);

}  // namespace dueldoku
