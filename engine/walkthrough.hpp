// A solve as it is told and saved: the puzzle, the steps, how it ends and how hard it is.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <map>
#include "dueldoku/engine/solution.hpp"
#include "dueldoku/engine/step.hpp"

namespace dueldoku {

enum class Status { Solved, Stuck, NoSolution, ManySolutions };

std::string_view nameOf(Status status);
std::optional<Status> statusNamed(std::string_view name);

inline constexpr int kMostStars = 5;

struct Rating {
  /// Sudoku Explainer's two further figures for a classic puzzle.
  struct Opening {
    /// EP: the hardest step up to the first digit.
    Difficulty untilDigit = 0;
    /// ED.
    Difficulty firstStep = 0;
  };

  /// A moment at which the solve is slow.
  struct Bottleneck {
    std::string technique;
    Difficulty difficulty = 0;
    /// How many moves were as easy.
    int moves = 0;
    int openCells = 0;
    /// What one of those moves finds, and so where to look.
    Facts finds{};
  };

  /// Why the figures are what they are.
  struct Report {
    std::string hardestStep{};
    /// The slowest first.
    std::vector<Bottleneck> bottlenecks;
    /// How many moves each technique made.
    std::map<std::string, int> techniques{};
  };

  /// The hardest step that the puzzle needs.
  Difficulty hardest = 0;
  double effort = 0;
  int stars = 0;
  std::optional<Opening> opening{};
  /// The time that people are expected to take, where that has been measured.
  std::optional<double> minutes{};
  /// Whether a classic puzzle lies beyond the part of the Explainer's scale that is followed exactly.
  bool approximate = false;
  std::optional<Report> report{};
};

/// A stretch of steps that belong together: one argument and what follows from it.
struct Idea {
  std::string title;
  /// Its steps, counted from 1.
  int first = 0;
  int last = 0;
  /// Where to look and why, and what the idea achieves.
  std::string look{};
  std::string result{};
};

struct Walkthrough {
  Puzzle puzzle;
  Status status = Status::Stuck;
  /// Whether it is stuck because the work limit was reached.
  bool outOfWork = false;
  std::optional<Solution> solution;
  std::optional<Rating> rating;
  Steps steps;
  /// For a path to one fact only: that fact, or its denial if that is what holds.
  std::optional<Fact> answer;
  /// The language of the steps' wording.
  std::string language = "en";
  /// They hold each step once, in order. A page works them out if they do not.
  std::vector<Idea> ideas{};
};

/// As it is printed: 2.3.
inline double onScale(Difficulty difficulty) { return difficulty / 10.0; }

}  // namespace dueldoku
