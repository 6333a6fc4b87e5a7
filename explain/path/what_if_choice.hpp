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

  /// The best of those found, or none if all are too long.
  Moves pick(Stall& stall, Moves found);

 private:
  const Toolkit& toolkit_;
  Tracer tracer_;
  int maxSteps_;
};

}  // namespace dueldoku
