// The search for a way on at a stall: a chain, or the what-if that unlocks most for what it costs the reader.
#pragma once

#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/engine/proof/reading_cost.hpp"
#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku {

/// A reader holds this many supposed steps in mind.
inline constexpr int kEasilyHeld = 8;

class StallSearch {
 public:
  /// No chain is taken that is harder than `needed`, while a what-if might do.
  StallSearch(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options, Difficulty needed);

  /// Moves to make at the stall, each `proved`. None if the limits allow none.
  Moves find(Pipeline& pipeline);
  /// The easiest chain up to the cap, if there is one.
  Moves findChain(Pipeline& pipeline, Difficulty cap);
  /// Proves a what-if that was found on this state. Returns whether it is short enough.
  bool prove(const State& state, Move& whatIf);
  /// A what-if is found with every note in hand, and may lean on many that the reader has not been told. This
  /// follows its supposition again from the reader's own grid, and returns that if it costs less.
  std::optional<Step> refuteAfresh(const Pipeline& pipeline, const Step& whatIf, Cost toBeat);
  bool outOfWork() const { return budget_.exhausted(); }

 private:
  Moves pick(Stall& stall, Moves found);
  Moves reconsider(const Pipeline& pipeline);
  Moves best(Stall& stall, Moves found, bool orIdle);

  const Toolkit& toolkit_;
  const SolveOptions& options_;
  Difficulty needed_;
  std::vector<Depth> depths_;
  Budget budget_;
  Justifier justifier_;
  /// The what-ifs that the last search found and did not take, without their moves.
  Moves passedOver_;
  Depth lastDepth_ = kShortDepth;
};

}  // namespace dueldoku
