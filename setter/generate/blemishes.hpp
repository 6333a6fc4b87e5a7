// What a setter would hold against a puzzle, as one score. docs/commands.md gives the weights.
#pragma once

#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {

struct Blemishes {
  int clues = 0;
  /// Digits that are found before the first step that takes thought, and so blur the break-in.
  int earlyDigits = 0;
  /// Where the regions are unknown: the digits given, and the times that only a classic pattern gets on.
  int givens = 0;
  int classicPatterns = 0;
  /// How much harder the hardest step is, once a third of the digits are found, than any before.
  Difficulty lateSpike = 0;

  /// In clues: the lower, the better.
  double score() const;
};

/// The puzzle must be solvable with these options.
Blemishes blemishesOf(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options);

/// Fish, wings and their like, which owe nothing to the variant.
bool isClassicPattern(const Technique& technique);

}  // namespace dueldoku
