#include "dueldoku/explain/path/what_if_choice.hpp"

#include <algorithm>

#include "dueldoku/explain/path/editor.hpp"

namespace dueldoku {
namespace {

/// Setting up a what-if costs a reader as much as this many steps inside one.
constexpr double kSetUp = 4;
/// Tracing is dear, so only the most promising are traced.
constexpr int kMostTraced = 12;
/// What even the idlest what-if is worth, so that the shortest wins among those that unlock nothing.
constexpr double kLeastGain = 0.1;

struct Candidate {
  Move* move;
  double gain;
  double promise;
};

/// No trace is shorter than a step for each round.
int fewestSteps(const Move& move) {
  int rounds = 0;
  for (const Branch& branch : move.branches) {
    for (const Move& inner : branch.moves) rounds += inner.alongside ? 0 : 1;
  }
  return rounds;
}

double valueOf(double gain, int steps) { return gain / (kSetUp + steps); }

}  // namespace

Moves WhatIfChoice::pick(Stall& stall, Moves found) {
  const double before = openness(stall.state());
  std::vector<Candidate> candidates;
  for (Move& move : found) {
    const auto [state, contradiction] = stall.unlockedBy(move.concludes);
    const double gain = kLeastGain + before - (contradiction ? 0 : openness(state));
    candidates.push_back({&move, gain, valueOf(gain, fewestSteps(move))});
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.promise > b.promise; });
  Move* best = nullptr;
  double bestValue = 0;
  int traced = 0;
  for (const Candidate& candidate : candidates) {
    if (best != nullptr && (candidate.promise <= bestValue || traced >= kMostTraced)) break;
    ++traced;
    const Board& board = stall.state().board();
    const int steps =
        innerStepCount(editWhatIf(toolkit_, board, tracer_.traceWhatIf(stall.state(), *candidate.move)));
    if (steps > maxSteps_ || valueOf(candidate.gain, steps) <= bestValue) continue;
    best = candidate.move;
    bestValue = valueOf(candidate.gain, steps);
  }
  return best == nullptr ? Moves{} : Moves{std::move(*best)};
}

}  // namespace dueldoku
