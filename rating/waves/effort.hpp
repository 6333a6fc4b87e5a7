// Effort: the time that a solver spends looking, summed over the waves of a solve. Looking takes longer when
// more of the grid is open, when the moves are hard, and when few are on offer. docs/rating.md has the model.
#pragma once

#include "dueldoku/engine/propagate/pipeline.hpp"
#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

/// All the easiest moves of one moment, which rating makes at once.
struct Wave {
  const Technique* technique;
  Difficulty difficulty;
  /// Two ways to place one digit count once.
  int moves;
  /// The cells with no digit or an undecided edge.
  int openCells;
  /// For a routine wave: the routine moves on offer, apart from those that leap to the eye, and those.
  int plainOnOffer = 0;
  int obviousOnOffer = 0;
  /// The variance of how often each digit is given.
  double unevenGivens = 0;
  /// What the first of the moves concludes.
  Facts finds{};
};

/// `pipeline` is still where it found the moves.
Wave waveOf(const Moves& moves, Pipeline& pipeline, const Puzzle& puzzle);

/// Fitted by `bench/fit-effort`.
struct EffortModel {
  /// The power of the number of open cells.
  double openness = 1.5;
  /// How soon a plain move is seen, where an obvious one counts 1.
  double plain = 0.45;
  /// Added to what is on offer: a solver who finds no routine move turns to other means.
  double otherMeans = 0.15;
  /// What a wave of difficulty 2.0 costs.
  double hardWave = 6.5;

  /// How much uneven givens shorten the search: a digit that is given often is a foothold.
  double foothold = 0.06;

  double costOf(const Wave& wave) const;
};

/// The mean time of the players on whom the model was fitted. For a classic 9x9.
double minutesFor(double effort);

}  // namespace dueldoku
