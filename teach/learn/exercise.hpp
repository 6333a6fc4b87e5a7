// A practice position as a question, and the marking of an answer.
#pragma once

#include "dueldoku/teach/hints/hint.hpp"
#include "dueldoku/teach/learn/practice.hpp"

namespace dueldoku {

struct Exercise {
  /// "digit", "join", "border", "strike", "choose" or "contradiction".
  std::string kind;
  std::string task;
  /// What is known besides the grid, in words, or empty.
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

struct Grade {
  /// `Elsewhere` is true, but not what this technique gives.
  enum class Kind { Right, Wrong, Elsewhere, Blank };

  Kind kind;
  Facts mistakes{};
};

/// `marks` is the grid as the player leaves it. Any finding of the technique is a right answer.
Grade gradeOf(const Practice& practice, Facts marks, const Tutor& tutor);

/// The mistakes, with the steps from the first of them to a contradiction.
Hint whyWrong(const Practice& practice, const Facts& mistakes, const Tutor& tutor);

/// The candidates of a cell as a pencil mark, which places nothing even if only one is left.
Fact pencilMark(const State& state, Cell cell);

}  // namespace dueldoku
