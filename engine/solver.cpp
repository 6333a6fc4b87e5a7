#include "dueldoku/engine/solver.hpp"

namespace dueldoku {
namespace {

class Solve {
 public:
  Solve(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options, const Strategy& strategy)
      : puzzle_(puzzle),
        toolkit_(toolkit),
        options_(options),
        strategy_(strategy),
        pipeline_(toolkit, State(puzzle)),
        budget_(options.workLimit, options.onWork) {}

  Outcome run() {
    const Status status = loop();
    return {status, pipeline_.state(), status == Status::Stuck && budget_.exhausted()};
  }

 private:
  Status loop() {
    while (!solved()) {
      if (contradicted_) return Status::NoSolution;
      if (std::optional<Move> move = nextDirectMove()) {
        make(*move, pipeline_.openSites());
        continue;
      }
      if (!counted_ && options_.countSolutions && options_.countSolutions() == SolutionCount::Many) {
        return Status::ManySolutions;
      }
      counted_ = true;
      if (!makeWhatIfs()) return Status::Stuck;
    }
    return Status::Solved;
  }

  /// A full grid may still break a clue that no technique has looked at.
  bool solved() const {
    const State& state = pipeline_.state();
    return !state.clash() && state.filled() && state.solution().solves(puzzle_);
  }

  std::optional<Move> nextDirectMove() {
    std::optional<Move> move = pipeline_.choose(strategy_.taste);
    return move || strategy_.taste.cap == kNoCap ? move : pipeline_.choose();
  }

  void make(const Move& move, int open) {
    contradicted_ = isContradiction(move.concludes);
    pipeline_.apply(move);
    strategy_.onMove(move, open);
  }

  bool makeWhatIfs() {
    if (options_.maxWhatIf == 0) return false;
    pipeline_.takeWork();
    if (const std::optional<Move> move = strategy_.planned ? strategy_.planned(pipeline_) : std::nullopt) {
      make(*move, 1);
      return true;
    }
    for (const Depth& depth : strategy_.depths) {
      Stall stall(toolkit_, pipeline_, depth, budget_);
      Moves moves = strategy_.pickWhatIfs(stall, lookAhead(stall));
      if (budget_.exhausted()) return false;
      for (Move& move : moves) {
        move.alongside = &move != &moves.front();
        if (!pipeline_.state().clash()) make(move, static_cast<int>(moves.size()));
      }
      if (!moves.empty()) return true;
    }
    return false;
  }

  const Puzzle& puzzle_;
  const Toolkit& toolkit_;
  const SolveOptions& options_;
  const Strategy& strategy_;
  Pipeline pipeline_;
  Budget budget_;
  bool counted_ = false;
  bool contradicted_ = false;
};

}  // namespace

Outcome solve(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options,
              const Strategy& strategy) {
  return Solve(puzzle, toolkit, options, strategy).run();
}

}  // namespace dueldoku
