#include "dueldoku/explain/path/what_if_choice.hpp"

#include <algorithm>

#include "dueldoku/explain/path/editor.hpp"

namespace dueldoku {
namespace {

/// Setting up a what-if costs a reader as much as this many steps inside one.
constexpr double kSetUp = 6;
/// What each step beyond `kEasilyHeld` costs besides.
constexpr double kStrain = 4;
/// Tracing is dear, so only the most promising are traced.
constexpr std::size_t kMostTraced = 12;
/// In bits: less than this is a few candidates struck and nothing unlocked.
constexpr double kRealGain = 2;
/// Where nothing unlocks anything, several what-ifs are made at once and the spare ones pruned later.
constexpr std::size_t kIdleBatch = 6;
/// What even the idlest what-if is worth, so that the shortest wins among those that unlock nothing.
constexpr double kLeastGain = 0.1;

struct Candidate {
  Move* move;
  double gain;
  /// Until the move is traced, the most that it could be.
  double value;
};

/// No trace is shorter than a step for each round.
int fewestSteps(const Move& move) {
  int rounds = 0;
  for (const Branch& branch : move.branches) {
    for (const Move& inner : branch.moves) rounds += inner.alongside ? 0 : 1;
  }
  return rounds;
}

double valueOf(double gain, int steps) {
  return gain / (kSetUp + steps + kStrain * std::max(0, steps - kEasilyHeld));
}

}  // namespace

bool WhatIfChoice::trace(const State& state, Move& move) {
  move.traced =
      std::make_shared<const Step>(editWhatIf(toolkit_, state.board(), tracer_.traceWhatIf(state, move)));
  return innerStepCount(*move.traced) <= maxSteps_;
}

Moves WhatIfChoice::pick(Stall& stall, Moves found) {
  passedOver_.clear();
  lastDepth_ = stall.depth();
  for (const Move& move : found) {
    if (move.probed)
      passedOver_.push_back(
          {move.technique, 0, move.difficulty, move.concludes, {{move.branches.front().suppose, {}}}});
  }
  // A longer what-if that unlocks something spares the reader many short ones that do not.
  return best(stall, std::move(found), stall.depth().difficulty >= kLongDepth.difficulty);
}

std::optional<Move> WhatIfChoice::reconsider(const Pipeline& pipeline) {
  std::erase_if(passedOver_, [&](const Move& move) { return pipeline.state().knows(move.concludes); });
  if (passedOver_.empty()) return std::nullopt;
  Budget unlimited(std::numeric_limits<std::int64_t>::max());
  Stall stall(toolkit_, pipeline, lastDepth_, unlimited);
  Moves found;
  for (const Move& move : passedOver_) {
    if (const Probe& probe = stall.follow(move.branches.front().suppose); probe.fails)
      found.push_back(refutation(*move.technique, probe));
  }
  Moves picked = best(stall, std::move(found), false);
  if (picked.empty() || innerStepCount(*picked.front().traced) > kEasilyHeld) return std::nullopt;
  return std::move(picked.front());
}

Moves WhatIfChoice::best(Stall& stall, Moves found, bool orIdle) {
  const double before = openness(stall.state());
  std::vector<Candidate> candidates;
  for (Move& move : found) {
    const auto [state, contradiction] = stall.unlockedBy(move.concludes);
    const double gain = kLeastGain + before - (contradiction ? 0 : openness(state));
    candidates.push_back({&move, gain, valueOf(gain, fewestSteps(move))});
  }
  const auto byValue = [](const Candidate& a, const Candidate& b) { return a.value > b.value; };
  std::stable_sort(candidates.begin(), candidates.end(), byValue);
  std::vector<Candidate> traced;
  double bestValue = 0;
  bool bestUnlocks = false;
  for (Candidate& candidate : candidates) {
    if (traced.size() >= kMostTraced || (bestValue > candidate.value && bestUnlocks)) break;
    if (!trace(stall.state(), *candidate.move)) continue;
    candidate.value = valueOf(candidate.gain, innerStepCount(*candidate.move->traced));
    traced.push_back(candidate);
    if (candidate.value > bestValue)
      std::tie(bestValue, bestUnlocks) = std::pair(candidate.value, candidate.gain >= kRealGain);
  }
  std::stable_sort(traced.begin(), traced.end(), byValue);
  const bool idle = !traced.empty() && traced.front().gain < kRealGain;
  if (idle && !orIdle) return {};
  traced.resize(std::min(traced.size(), idle ? kIdleBatch : 1));
  Moves picked;
  for (const Candidate& candidate : traced) picked.push_back(std::move(*candidate.move));
  return picked;
}

}  // namespace dueldoku
