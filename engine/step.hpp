// A step is data: premises, conclusions, a difficulty and a witness. Words, pictures, JSON and checking
// all read this one record.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dueldoku/engine/fact.hpp"
#include "dueldoku/engine/phrase.hpp"

namespace dueldoku {

/// Tenths on Sudoku Explainer's scale: 23 is a naked single.
using Difficulty = int;

/// A sentence lists up to this many combinations; an argument with more only counts them.
inline constexpr int kMostListed = 4;

/// Cells that play one part in an argument.
struct Mark {
  enum class Role {
    /// The clue, cells or pattern that the argument starts from.
    Focus,
    /// The line, region or area that it looks at.
    Area,
    /// The two runs of a duel. `Run` is the winner, where there is one.
    Run,
    OtherRun,
    /// Cells that a region cannot take.
    Blocked,
    /// Two candidates of which at least one is true, and two of which at most one is.
    StrongLink,
    WeakLink,
  };

  Role role = Role::Focus;
  std::vector<Cell> cells{};
  /// Figures for the picture, the same in every language: "≤6".
  std::string label{};
  /// For a link: the candidate in each of its two cells.
  std::vector<int> digits{};
};

/// A step in one language.
struct Wording {
  std::string text;
  /// The part of `text` that states the conclusion, if it has one.
  std::string result;
  /// A routine step's few words within a folded line, or empty.
  std::string brief;
  /// The regions that get their name here, each by one of its cells.
  std::vector<std::pair<std::string, Cell>> names;
  /// The general statements with which `text` opens, where the step is the first to use an observation.
  std::vector<std::string> observations{};
};

struct Step;

/// One branch of a what-if.
struct Case {
  Fact suppose;
  std::vector<Step> steps;
  /// The supposition in words.
  std::string text{};
};

struct Step {
  std::string technique;
  /// Where the technique looked: see `Sites`.
  int site = 0;
  Difficulty difficulty = 0;
  /// How many possibilities the argument goes through.
  int combinations = 1;
  Facts because;
  Facts concludes;
  std::vector<Case> cases;
  std::vector<Mark> witness;
  bool assumesUnique = false;

  Phrase argument;
  /// What a folded line says in place of the argument. Only routine steps have it.
  Phrase briefArgument;
  Wording wording;
  /// An author's remark.
  std::string note;
  /// For a detail that a practised reader would skip: the later step of the same list that uses it, counted
  /// from 1. Otherwise 0.
  int under = 0;
  /// The general observations that the argument uses. A walkthrough states each the first time.
  std::vector<std::string> observations{};
  /// A fact that a long argument reaches on its way, and that reads better as a step of its own.
  std::optional<Fact> lemma{};
};

using Steps = std::vector<Step>;

/// The steps inside a what-if, nested ones included.
int innerStepCount(const Step& step);

}  // namespace dueldoku
