// Chooses a what-if by what it unlocks for what it costs the reader.
#pragma once

#include "dueldoku/engine/stall.hpp"
#include "dueldoku/engine/trace.hpp"

namespace dueldoku {

class WhatIfChoice {
 public:
  /// No what-if with more than `maxSteps` inside is chosen.
  WhatIfChoice(const Board& board, const Toolkit& toolkit, int maxSteps)
      : toolkit_(toolkit), tracer_(board), maxSteps_(maxSteps) {}

  /// The best of those found, or none if a deeper search is needed.
  Moves pick(Stall& stall, Moves found);
  /// Traces a what-if found at this state. Returns whether it is short enough.
  bool trace(const State& state, Move& move);

 private:
  const Toolkit& toolkit_;
  Tracer tracer_;
  int maxSteps_;
};

}  // namespace dueldoku
