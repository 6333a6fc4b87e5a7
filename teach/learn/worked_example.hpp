// The finished grid on which the rules are shown.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/solution.hpp"
#include "dueldoku/engine/step.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

struct WorkedExample {
  /// Its clues are the duels and the score of one cell.
  Puzzle puzzle;
  Solution solution;
  std::string introduction{};
  /// One for each duel of that cell, with its runs as the witness, and one for the score.
  Steps steps{};
};

WorkedExample workedExample(const Language& language);

}  // namespace dueldoku
