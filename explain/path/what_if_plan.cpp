#include "dueldoku/explain/path/what_if_plan.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// Pruning only shortens a path, so it stops at this much work and keeps what is left.
constexpr std::int64_t kMostWork = 30'000'000;

}  // namespace

WhatIfPlan::WhatIfPlan(const Puzzle& puzzle, const Toolkit& toolkit, WhatIfChoice& choice, const Moves& moves,
                       const SolveOptions& options)
    : puzzle_(puzzle),
      toolkit_(toolkit),
      choice_(choice),
      budget_(std::min(kMostWork, options.workLimit), options.onWork) {
  State state(puzzle);
  State foundAt = state;
  for (const Move& move : moves) {
    if (!move.alongside) foundAt = state;
    if (move.isWhatIf() && !state.knows(move.concludes)) {
      Move& planned = plan_.emplace_back(move);
      planned.alongside = false;
      if (!planned.traced) choice_.trace(foundAt, planned);
      // The trace is all that is needed from here on, and a plan is copied often.
      for (Branch& branch : planned.branches) branch.moves = {};
    }
    state.apply(move.concludes);
  }
}

std::optional<Move> WhatIfPlan::takeFrom(Plan& plan, const Pipeline& pipeline) {
  const State& state = pipeline.state();
  std::erase_if(plan, [&](const Move& move) { return state.knows(move.concludes); });
  auto next = std::find_if(plan.begin(), plan.end(),
                           [&](const Move& move) { return state.knows(move.traced->because); });
  if (next == plan.end()) {
    // A what-if whose premises are gone may still fail by another route.
    Stall stall(toolkit_, pipeline, kLongDepth, budget_);
    next = std::find_if(plan.begin(), plan.end(), [&](Move& move) {
      if (!move.probed) return false;
      const Probe& probe = stall.follow(move.branches.front().suppose);
      if (!probe.fails) return false;
      Move again = refutation(*move.technique, probe);
      const int most = std::max(innerStepCount(*move.traced), kEasilyHeld);
      if (!choice_.trace(state, again) || innerStepCount(*again.traced) > most) return false;
      again.branches.front().moves = {};
      move = std::move(again);
      return true;
    });
  }
  if (next == plan.end()) return std::nullopt;
  Move taken = std::move(*next);
  plan.erase(next);
  return taken;
}

bool WhatIfPlan::advance(Pipeline& pipeline) {
  Moves moves;
  while (makeWave(pipeline, moves)) {
  }
  budget_.spend(pipeline.takeWork());
  return pipeline.state().filled() || (!moves.empty() && isContradiction(moves.back().concludes));
}

std::optional<WhatIfPlan::Plan> WhatIfPlan::withoutFirst(Pipeline pipeline) {
  Plan rest(plan_.begin() + 1, plan_.end());
  Plan made;
  for (bool over = false; !over && !pipeline.state().knows(plan_.front().concludes);
       over = advance(pipeline)) {
    std::optional<Move> move = takeFrom(rest, pipeline);
    if (!move || budget_.exhausted()) return std::nullopt;
    pipeline.apply(*move);
    made.push_back(std::move(*move));
  }
  made.insert(made.end(), rest.begin(), rest.end());
  return made;
}

void WhatIfPlan::prune() {
  Pipeline pipeline(toolkit_, State(puzzle_));
  Plan kept;
  for (bool over = advance(pipeline); !over && !plan_.empty() && !budget_.exhausted();) {
    if (std::optional<Plan> shorter = withoutFirst(pipeline)) {
      plan_ = std::move(*shorter);
      continue;
    }
    pipeline.apply(plan_.front());
    kept.push_back(std::move(plan_.front()));
    plan_.pop_front();
    over = advance(pipeline);
  }
  plan_.insert(plan_.begin(), kept.begin(), kept.end());
}

}  // namespace dueldoku
