// A fact is a clue, a premise or a conclusion: one statement about digits, regions or duels.
#pragma once

#include <span>
#include <vector>

#include "dueldoku/engine/grid.hpp"

namespace dueldoku {

/// Totals of this size or more share one bit, so no fact may list them.
inline constexpr int kTotalLimit = Values::kHighest;

struct ClueKind;

/// The order in which a clue's cells or bearings were written, so that it is cited as its setter has it.
struct WrittenOrder {
  /// Four bits for each: 1 plus its place among them when they are sorted. The first is lowest.
  std::uint64_t places = 0;

  /// It is no part of the meaning.
  bool operator==(const WrittenOrder& /*other*/) const { return true; }
};

struct Fact {
  enum class Kind : std::uint8_t {
    Digit,
    Joined,
    Separate,
    Beats,
    Tie,
    NoTie,
    Sum,
    EdgePoints,
    Score,
    False,
    Clue,
    RunLength,
    RunTotal
  };

  Kind kind = Kind::False;
  /// The listed digits, lengths, totals or points are the ones ruled out.
  bool negated = false;
  Cell a = kNoCell;
  Cell b = kNoCell;
  Values values{};
  Points points{};
  CellSet cells{};
  /// For the kind `Clue`.
  const ClueKind* clueKind = nullptr;
  WrittenOrder order{};

  static Fact digitIs(Cell cell, int digit) { return digitIn(cell, {digit}); }
  static Fact digitIn(Cell cell, Values digits) { return {.kind = Kind::Digit, .a = cell, .values = digits}; }
  static Fact digitNot(Cell cell, Values digits) {
    return {.kind = Kind::Digit, .negated = true, .a = cell, .values = digits};
  }
  static Fact joined(Cell a, Cell b) { return {.kind = Kind::Joined, .a = a, .b = b}; }
  static Fact separate(Cell a, Cell b) { return {.kind = Kind::Separate, .a = a, .b = b}; }
  /// The near cell wins the duel at this border.
  static Fact beats(Edge edge) { return {.kind = Kind::Beats, .a = edge.near, .b = edge.far}; }
  static Fact tie(Edge edge) { return {.kind = Kind::Tie, .a = edge.near, .b = edge.far}; }
  static Fact noTie(Edge edge) { return {.kind = Kind::NoTie, .a = edge.near, .b = edge.far}; }
  static Fact sumIn(CellSet cells, Values totals) {
    return {.kind = Kind::Sum, .a = cells.min(), .values = totals, .cells = cells};
  }
  static Fact pointsIn(Edge edge, Points points) {
    return {.kind = Kind::EdgePoints, .a = edge.near, .b = edge.far, .points = points};
  }
  static Fact pointsNot(Edge edge, Points points) {
    return {.kind = Kind::EdgePoints, .negated = true, .a = edge.near, .b = edge.far, .points = points};
  }
  /// How many cells lie from this one, itself included, to the first border or the rim that way.
  static Fact lengthIn(Cell cell, Direction direction, Values lengths) {
    return {.kind = Kind::RunLength, .a = cell, .values = lengths, .points = {static_cast<int>(direction)}};
  }
  /// The sum of those cells' digits.
  static Fact totalIn(Cell cell, Direction direction, Values totals) {
    return {.kind = Kind::RunTotal, .a = cell, .values = totals, .points = {static_cast<int>(direction)}};
  }
  static Fact score(Cell cell, int score) { return {.kind = Kind::Score, .a = cell, .points = {score}}; }
  static Fact contradiction() { return {}; }

  /// The way that a run leads from the cell `a`. It is kept in `points`, so that a fact fits a cache line.
  Direction direction() const { return static_cast<Direction>(points.min()); }
  Edge edge() const { return {a, b}; }
  Values allowedValues() const { return negated ? Values::everything() - values : values; }
  /// What an empty grid allows. For the kinds Digit, Sum, RunLength and RunTotal.
  Values possibleValues(const Grid& grid) const;
  /// The fact about the same digit, sum or run that allows just these values, or rules just these out.
  Fact allowing(Values allowed) const;
  Fact striking(Values struck) const { return allowing(struck).denial(); }
  /// What the fact leaves the cell `a` at its edge. For the kinds Beats, Tie, EdgePoints and Score.
  Points allowedPoints() const;
  bool places() const { return kind == Kind::Digit && !negated && values.single(); }
  /// A digit or a join: part of the answer rather than a note on the way to it.
  bool lasting() const { return places() || kind == Kind::Joined; }
  bool isContradiction() const { return kind == Kind::False; }
  /// Whether it can be a premise, but no conclusion.
  bool onlyEverGiven() const { return kind == Kind::Score || kind == Kind::Clue; }
  /// Whether the fact only means something where borders have duels.
  bool concernsDuels() const;
  bool concernsRun() const { return kind == Kind::RunLength || kind == Kind::RunTotal; }
  /// Whether both are lengths, or both totals, of one run.
  bool measuresSameRun(const Fact& other) const {
    return concernsRun() && kind == other.kind && a == other.a && points == other.points;
  }
  /// Whether it rules out nothing that an empty grid allows.
  bool saysNothing(const Grid& grid) const;
  /// What holds if this does not. A contradiction, and what is only ever given, has no such fact.
  Fact denial() const;
  /// The cells that the fact names. Of a run, that is its first.
  std::vector<Cell> mentions() const;

  bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

bool isContradiction(std::span<const Fact> facts);

}  // namespace dueldoku
