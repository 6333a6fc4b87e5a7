// A practice position as a question.
#pragma once

#include "dueldoku/teach/learn/practice.hpp"

namespace dueldoku {

struct Exercise {
  /// "digit", "join", "border", "strike", "choose" or "contradiction".
  std::string kind;
  std::string task;
  /// What is known besides the grid, and why, or empty.
  std::string notes;
  /// The digits, joins, borders and pencil marks to draw.
  Facts marks;
  /// Where the conclusion cannot be marked on a grid: statements of which one is right.
  std::vector<std::string> choices{};
  int rightChoice = 0;
  /// What each choice states. Empty where the choices are places.
  Facts claims{};
};

Exercise exerciseOf(const Practice& practice, const Tutor& tutor);

bool restsOnPencilMarks(const Step& step);

/// The candidates of a cell as a pencil mark, which places nothing even if only one is left.
Fact pencilMark(const State& state, Cell cell);

}  // namespace dueldoku
