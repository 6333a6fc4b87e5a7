// A setter's own rule: a linear equation or inequality over digits, the lengths and totals of runs, and how
// many cells share a region. It may have alternatives, of which at least one holds. Its details are an
// `Equation`.
#pragma once

#include "dueldoku/clues/parts.hpp"

namespace dueldoku::clues::equations {

/// No side of a comparison can lie further from 0.
inline constexpr int kLargestSide = 250;

struct Quantity {
  enum class Kind { Digit, Length, Total, Same, Apart };

  Kind kind = Kind::Digit;
  Cell cell = kNoCell;
  /// For a length or a total.
  Direction direction = Direction::Left;
  /// The cells of which it counts those in the region of `cell`, or those outside it.
  CellSet others{};

  bool counts() const { return kind == Kind::Same || kind == Kind::Apart; }
  /// The most that it can be.
  int limit(const Grid& grid) const;
  bool operator==(const Quantity&) const = default;
};

struct Term {
  static constexpr int kConstant = -1;

  int factor = 1;
  /// A place in `Equation::quantities`.
  int quantity = kConstant;
};

using Expression = std::vector<Term>;

/// A relation is the orders of its two sides that it allows.
struct Relation {
  std::string_view sign;
  std::string_view shown;
  bool less;
  bool equal;
  bool greater;
};

/// No quantity stands in it twice.
struct Comparison {
  Expression left;
  Relation relation;
  Expression right;
};

struct Equation {
  int gridSize = 0;
  std::string name{};
  std::vector<Quantity> quantities{};
  std::vector<Comparison> alternatives{};
};

extern const ClueKind kEquation;

Fact readEquation(const ClueKind& kind, ClueText& text);
std::string writeEquation(const Fact& clue, const Grid& grid);
Phrase sayEquation(const Fact& clue);
Phrase sayComparison(const Equation& equation, const Comparison& comparison);

}  // namespace dueldoku::clues::equations
