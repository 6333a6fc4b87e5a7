// Runs, duels and scores worked out in words, and the finished grid on which the rules are shown.
#pragma once

#include <string>

#include "dueldoku/engine/step.hpp"
#include "dueldoku/explain/words/language.hpp"
#include "dueldoku/teach/learn/drawn_grid.hpp"

namespace dueldoku {

/// The cells of the run on the near side of the border, and why it ends where it does.
Step workedRun(const DrawnGrid& drawn, Edge border, const Language& language);

/// Both runs, who wins, and the points. Needs all their digits.
Steps workedDuel(const DrawnGrid& drawn, Edge border, const Language& language);

/// A step for each duel of the cell, with its runs as the witness, and one for the score.
Steps workedScore(const DrawnGrid& drawn, Cell cell, const Language& language);

struct WorkedExample {
  /// Its clues are the duels and the score of one cell.
  Puzzle puzzle;
  Solution solution;
  std::string introduction{};
  Steps steps{};
};

WorkedExample workedExample(const Language& language);

}  // namespace dueldoku
