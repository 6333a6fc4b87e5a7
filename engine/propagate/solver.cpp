#include "dueldoku/engine/propagate/solver.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// Any deeper, and a puzzle with many solutions would wait long to hear so.
constexpr Depth kDeepestUncounted = kDepths[1];

/// The easiest of the moves, and all that are no harder than `free`, the hardest first.
Moves easiestOf(Moves moves, Difficulty free, Difficulty cap) {
  for (const Move& move : moves) cap = std::min(cap, std::max(move.difficulty, free));
  std::erase_if(moves, [&](const Move& move) { return move.difficulty > cap; });
  std::stable_sort(moves.begin(), moves.end(),
                   [](const Move& a, const Move& b) { return a.difficulty > b.difficulty; });
  return moves;
}

class Solve {
 public:
  Solve(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options, const Strategy& strategy)
      : puzzle_(puzzle),
        toolkit_(toolkit),
        options_(options),
        strategy_(strategy),
        pipeline_(toolkit, State(puzzle)),
        budget_(options.workLimit, options.onWork),
        countsLate_(strategy.countsLate && options.countSolutions && !puzzle.board.regionsKnown()) {
    for (const Technique* technique : toolkit) {
      if (technique->assumesUnique && onlyDigitsGiven(puzzle))
        beforeCounting_ = std::min(beforeCounting_, technique->difficulty - 1);
    }
  }

  Outcome run() {
    const Status status = loop();
    return {status, pipeline_.state(), status == Status::Stuck && budget_.exhausted()};
  }

 private:
  Status loop() {
    while (!solved()) {
      if (contradicted_) return Status::NoSolution;
      if (makeDirect(count_ ? kHardestPattern : beforeCounting_)) continue;
      if (count_ == SolutionCount::Many) {
        if (!makeDirect(kNoCap)) return Status::ManySolutions;
      } else if (!count_) {
        if (!countsLate_ || !lookFurther(kDeepestUncounted.difficulty)) countSolutions();
      } else if (!lookFurther(kNoCap) && (budget_.exhausted() || !makeDirect(kNoCap))) {
        return Status::Stuck;
      }
    }
    return Status::Solved;
  }

  /// A full grid may still break a clue that no technique has looked at.
  bool solved() const {
    const State& state = pipeline_.state();
    return !state.clash() && state.filled() && state.solution().solves(puzzle_);
  }

  void countSolutions() {
    count_ = options_.countSolutions ? options_.countSolutions(pipeline_.state()) : SolutionCount::Unknown;
    if (count_ == SolutionCount::One && onlyDigitsGiven(puzzle_)) pipeline_.assumeUnique();
  }

  bool makeDirect(Difficulty cap) { return make(pipeline_.easiestMoves(std::min(cap, options_.cap))); }

  bool make(Moves wave) {
    if (wave.empty()) return false;
    if (strategy_.onWave) strategy_.onWave(wave, pipeline_);
    for (const Move& move : pipeline_.applyAll(std::move(wave))) {
      contradicted_ = isContradiction(move.concludes);
      if (strategy_.onMove) strategy_.onMove(move);
    }
    return true;
  }

  /// Chains and what-ifs, the easier first.
  bool lookFurther(Difficulty deepest) {
    if (options_.maxWhatIf == 0) return false;
    pipeline_.takeWork();
    for (const Depth& depth : strategy_.onlyDepth ? std::vector{*strategy_.onlyDepth} : depthsFor(puzzle_)) {
      if (depth.difficulty > deepest) break;
      if (makeDirect(depth.difficulty)) return true;
      if (depth.difficulty > options_.cap) break;
      // One search as deep as the rating already is finds more than several shallow ones, and sooner.
      if (!strategy_.onlyDepth && depth.difficulty < deepest_) continue;
      Stall stall(toolkit_, pipeline_, depth, budget_);
      Moves moves = lookAhead(stall);
      if (!strategy_.onlyDepth) moves = easiestOf(std::move(moves), deepest_, options_.cap);
      if (budget_.exhausted()) break;
      if (!make(std::move(moves))) continue;
      if (!depth.chainsOnly())
        deepest_ = std::max(deepest_, std::min(depth.difficulty, kShortDepth.difficulty));
      return true;
    }
    return false;
  }

  const Puzzle& puzzle_;
  const Toolkit& toolkit_;
  const SolveOptions& options_;
  const Strategy& strategy_;
  Pipeline pipeline_;
  Budget budget_;
  bool countsLate_;
  /// No harder move is made until the solutions have been counted.
  Difficulty beforeCounting_ = kHardestPattern;
  /// The deepest of the short depths that has been needed.
  Difficulty deepest_ = 0;
  std::optional<SolutionCount> count_;
  bool contradicted_ = false;
};

}  // namespace

Outcome solve(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options,
              const Strategy& strategy) {
  return Solve(puzzle, toolkit, options, strategy).run();
}

}  // namespace dueldoku
