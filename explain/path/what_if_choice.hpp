// Chooses a what-if by what it unlocks for what it costs the reader.
#pragma once

#include "dueldoku/engine/probe/stall.hpp"
#include "dueldoku/engine/proof/trace.hpp"

namespace dueldoku {

/// A reader holds this many supposed steps in mind.
inline constexpr int kEasilyHeld = 8;

class WhatIfChoice {
 public:
  /// No what-if with more than `maxSteps` inside is chosen.
  WhatIfChoice(const Board& board, const Toolkit& toolkit, int maxSteps)
      : toolkit_(toolkit), tracer_(board), maxSteps_(maxSteps) {}

  /// The best of those found, or none if a deeper search is needed.
  Moves pick(Stall& stall, Moves found);
  /// A what-if that an earlier search passed over, if one is now short and unlocks something. That spares a
  /// search.
  std::optional<Move> reconsider(const Pipeline& pipeline);
  /// Traces a what-if found at this state. Returns whether it is short enough.
  bool trace(const State& state, Move& move);

 private:
  Moves best(Stall& stall, Moves found, bool orIdle);

  const Toolkit& toolkit_;
  /// Without their moves.
  Moves passedOver_;
  Depth lastDepth_ = kShortDepth;
  Tracer tracer_;
  int maxSteps_;
};

}  // namespace dueldoku
