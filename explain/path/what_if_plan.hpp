// The what-ifs of a finished solve, pruned in hindsight: one that seemed the best at its stall is often
// made needless by those that came after it.
#pragma once

#include <deque>
#include <optional>

#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/explain/path/what_if_choice.hpp"

namespace dueldoku {

class WhatIfPlan {
 public:
  WhatIfPlan(const Puzzle& puzzle, const Toolkit& toolkit, WhatIfChoice& choice, const Moves& moves,
             const SolveOptions& options);

  /// Drops each what-if that the later ones can do without.
  void prune();
  /// The next of the plan that applies at this stall, if any does.
  std::optional<Move> takeNext(const Pipeline& pipeline) { return takeFrom(plan_, pipeline); }

 private:
  using Plan = std::deque<Move>;

  std::optional<Move> takeFrom(Plan& plan, const Pipeline& pipeline);
  /// Makes direct moves up to the next stall. Returns whether the solve is over.
  bool advance(Pipeline& pipeline);
  /// The plan without its first what-if, in an order that works, if there is one.
  std::optional<Plan> withoutFirst(Pipeline pipeline);

  const Puzzle& puzzle_;
  const Toolkit& toolkit_;
  WhatIfChoice& choice_;
  Budget budget_;
  Plan plan_;
};

}  // namespace dueldoku
