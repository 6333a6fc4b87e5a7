#include "dueldoku/explain/path/what_if_choice.hpp"

#include <algorithm>

#include "dueldoku/explain/path/editor.hpp"

namespace dueldoku {
namespace {

/// Setting up a what-if costs a reader as much as this many steps inside one.
constexpr double kSetUp = 6;
/// A reader holds this many supposed steps in mind. Each further one costs `kStrain` more.
constexpr int kEasilyHeld = 8;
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
  double best = 0;
  bool bestUnlocks = false;
  for (Candidate& candidate : candidates) {
    if (traced.size() >= kMostTraced || (best > candidate.value && bestUnlocks)) break;
    if (!trace(stall.state(), *candidate.move)) continue;
    candidate.value = valueOf(candidate.gain, innerStepCount(*candidate.move->traced));
    traced.push_back(candidate);
    if (candidate.value > best)
      std::tie(best, bestUnlocks) = std::pair(candidate.value, candidate.gain >= kRealGain);
  }
  std::stable_sort(traced.begin(), traced.end(), byValue);
  const bool idle = !traced.empty() && traced.front().gain < kRealGain;
  // A longer what-if that unlocks something spares the reader many short ones that do not.
  if (idle && stall.depth().difficulty < kLongDepth.difficulty) return {};
  traced.resize(std::min(traced.size(), idle ? kIdleBatch : 1));
  Moves picked;
  for (const Candidate& candidate : traced) picked.push_back(std::move(*candidate.move));
  return picked;
}

}  // namespace dueldoku
