// A solve without words, for rating and counting. It makes all the easiest moves at once, as a *wave*, which
// leaves nothing to scan order, and looks for what-ifs at a stall.
#pragma once

#include <functional>

#include "dueldoku/engine/probe/stall.hpp"
#include "dueldoku/engine/propagate/solution_count.hpp"
#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

/// Sites examined inside what-ifs: some minutes' work.
inline constexpr std::int64_t kDefaultWorkLimit = 1'000'000'000;

struct SolveOptions {
  /// The most steps inside one what-if; 0 forbids them.
  int maxWhatIf = kEndless;
  std::int64_t workLimit = kDefaultWorkLimit;
  /// Asked once, at a stall, with what is known by then. It decides whether to go on, and never which way.
  std::function<SolutionCount(const State&)> countSolutions{};
  /// Called often during long work, for a progress display.
  std::function<void()> onWork{};
  /// No harder move is made.
  Difficulty cap = kNoCap;
  /// Optional: lets the search for what-ifs use a second core. The result is the same.
  BothCores bothCores{};
};

/// What a solve does that is its own.
struct Strategy {
  /// If set, a stall is searched to this depth alone, and the first few what-ifs found there are made.
  std::optional<Depth> onlyDepth;
  /// Optional: told each wave, and the pipeline where it was found.
  std::function<void(const Moves&, Pipeline&)> onWave;
  /// Optional: told each move made.
  std::function<void(const Move&)> onMove;
  /// Solving a puzzle proves it unique, so the count may wait while the shortest what-ifs get on. A
  /// puzzle with many solutions then ends with the same status, but further on.
  bool countsLate = false;
};

struct Outcome {
  Status status;
  State end;
  /// Whether it is stuck because the work limit was reached.
  bool outOfWork = false;
};

Outcome solve(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options,
              const Strategy& strategy);

}  // namespace dueldoku
