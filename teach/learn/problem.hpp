// A lesson's example or exercise as a terminal or a handout shows it, be it a drill or a practice position.
#pragma once

#include <optional>

#include "dueldoku/explain/words/position.hpp"
#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

struct Problem {
  /// Its clues are drawn.
  Puzzle puzzle;
  Position position;
  /// The cells that a drill asks about, or that an example's argument starts from.
  std::vector<Cell> flagged{};
  /// The cells whose candidates are shown.
  std::vector<Cell> pencilled{};
  /// What is known besides the grid, and why, or empty.
  std::string notes{};
  /// An example of a technique has none.
  std::string task{};
  std::vector<std::string> choices{};
  /// The right choice, or all the marks that would do, or empty.
  std::string verdict{};
  Steps answer{};
};

/// Number 0 is the example. Throws `InputError` if there is none.
Problem problemOf(const std::string& lesson, int number, const Tutor& tutor);

/// "Example", "Exercise 1" and so on.
std::string problemTitle(int number, const Language& language);

}  // namespace dueldoku
