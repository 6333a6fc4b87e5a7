#include "dueldoku/setter/generate/blemishes.hpp"

#include <algorithm>

#include "dueldoku/setter/standstill.hpp"

namespace dueldoku {
namespace {

/// A naked single is the hardest step that takes no thought.
constexpr Difficulty kHardestRoutine = 23;

}  // namespace

bool isClassicPattern(const Technique& technique) {
  const std::string& name = technique.name;
  return technique.family == "patterns" || name == "x-wing" || name == "swordfish" || name == "jellyfish";
}

double Blemishes::score() const {
  return clues + 0.5 * earlyDigits + givens + 3.0 * classicPatterns + 0.5 * lateSpike;
}

Blemishes blemishesOf(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options) {
  const bool variant = !puzzle.board.regionsKnown();
  const int givens = placedDigits(State(puzzle));
  const int toFind = puzzle.board.grid().cellCount() - givens;
  Blemishes blemishes{.clues = static_cast<int>(puzzle.clues.size()), .givens = variant ? givens : 0};
  Difficulty hardestEarly = 0;
  Difficulty hardest = 0;
  Strategy strategy;
  strategy.countsLate = true;
  strategy.onWave = [&](const Moves& wave, Pipeline& pipeline) {
    const int found = placedDigits(pipeline.state()) - givens;
    if (hardest <= kHardestRoutine) blemishes.earlyDigits = found;
    hardest = std::max(hardest, wave.front().difficulty);
    if (3 * found < toFind) hardestEarly = hardest;
    if (variant && isClassicPattern(*wave.front().technique)) ++blemishes.classicPatterns;
  };
  solve(puzzle, toolkitFor(catalogue, puzzle.board), options, strategy);
  blemishes.lateSpike = hardest - hardestEarly;
  return blemishes;
}

}  // namespace dueldoku
