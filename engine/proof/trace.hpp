// Traces back from a goal through a list of moves, and keeps as steps only what the goal rests on.
#pragma once

#include <optional>
#include <span>

#include "dueldoku/engine/proof/justify.hpp"

namespace dueldoku {

class Tracer {
 public:
  explicit Tracer(const Board& board) : justifier_(board, Justifier::Prefer::FewPremises) {}

  /// The steps that lead from `start` to `goals`. A contradiction as the goal means the last move.
  Steps trace(const State& start, std::span<const Move> moves, const Facts& goals);
  /// A what-if as a step, each of its cases traced back.
  Step traceWhatIf(const State& state, const Move& move);

 private:
  class Pass;

  Justifier justifier_;
};

}  // namespace dueldoku
