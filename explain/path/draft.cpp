#include "dueldoku/explain/path/draft.hpp"

#include <algorithm>

#include "dueldoku/explain/path/what_if_plan.hpp"
#include "dueldoku/rating/rating.hpp"

namespace dueldoku {
namespace {

/// A person waits for a clue to give something that lasts, and stays where they are looking.
constexpr Difficulty kForLasting = 10;
constexpr Difficulty kForNearness = 6;
/// Each level of nesting takes about this many steps at the least, so a lower cap rules it out unsearched.
constexpr int kStepsPerNesting = 20;

Draft ratedDraft(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options) {
  Draft draft{{}, toolkitFor(catalogue, puzzle.board), State(puzzle)};
  draft.walk = rate(puzzle, catalogue, options, [&](const Move& move) {
    draft.moves.push_back(move);
    draft.end.apply(move.concludes);
  });
  return draft;
}

bool isFinished(const Draft& draft) {
  return draft.walk.status == Status::Solved || draft.walk.status == Status::NoSolution;
}

/// A reader's what-if is chosen among all of a like length, so the finer depths are skipped.
std::vector<Depth> readersDepths(const Puzzle& puzzle, int maxWhatIf) {
  std::vector<Depth> depths = depthsFor(puzzle);
  std::erase_if(depths, [&](const Depth& depth) {
    const bool finer = depth.difficulty < kLongDepth.difficulty && depth.difficulty != kShortDepth.difficulty;
    return (finer && !depth.chainsOnly()) || depth.nesting > maxWhatIf / kStepsPerNesting;
  });
  return depths;
}

/// Replaces the moves of a rated draft by better ones.
class Redrafting {
 public:
  Redrafting(Draft& draft, SolveOptions options)
      : draft_(draft),
        options_(std::move(options)),
        choice_(draft.walk.puzzle.board, draft.toolkit, options_.maxWhatIf) {
    const Walkthrough& rated = draft.walk;
    // The rating has proved the count, perhaps without the exact solver.
    if (isFinished(draft) && options_.countSolutions) {
      const SolutionCount count = rated.status == Status::Solved ? SolutionCount::One : SolutionCount::None;
      options_.countSolutions = [count](const State& /*known*/) { return count; };
    }
    strategy_.taste = Taste{rated.rating ? rated.rating->hardest : kNoCap, kForLasting, kForNearness};
    strategy_.depths = readersDepths(rated.puzzle, options_.maxWhatIf);
    strategy_.pickWhatIfs = [this](Stall& stall, Moves found) {
      return choice_.pick(stall, std::move(found));
    };
    strategy_.onMove = [this](const Move& move) { draft_.moves.push_back(move); };
  }

  void solveToTaste() {
    // Nested what-ifs are too dear to find twice, so a path that needs them keeps the rating's.
    const auto nested = [](const Move& move) { return move.difficulty >= kNestedDepth.difficulty; };
    if (options_.maxWhatIf == kEndless && std::any_of(draft_.moves.begin(), draft_.moves.end(), nested))
      return;
    strategy_.planned = [this](const Pipeline& pipeline) { return choice_.reconsider(pipeline); };
    solveAgain();
  }

  void dropNeedlessWhatIfs() {
    const Moves& moves = draft_.moves;
    if (!isFinished(draft_) || std::count_if(moves.begin(), moves.end(), std::mem_fn(&Move::isWhatIf)) < 2)
      return;
    WhatIfPlan plan(draft_.walk.puzzle, draft_.toolkit, choice_, moves, options_);
    plan.prune();
    strategy_.planned = [&plan](const Pipeline& pipeline) { return plan.takeNext(pipeline); };
    solveAgain();
    strategy_.planned = nullptr;
  }

 private:
  void solveAgain() {
    Walkthrough& walk = draft_.walk;
    draft_.moves.clear();
    Outcome outcome = solve(walk.puzzle, draft_.toolkit, options_, strategy_);
    walk.status = outcome.status;
    walk.outOfWork = outcome.outOfWork;
    walk.solution = outcome.status == Status::Solved ? std::optional(outcome.end.solution()) : std::nullopt;
    if (outcome.status != Status::Solved) walk.rating.reset();
    draft_.end = std::move(outcome.end);
  }

  Draft& draft_;
  SolveOptions options_;
  WhatIfChoice choice_;
  Strategy strategy_;
};

}  // namespace

Draft draftPath(const Puzzle& puzzle, const Catalogue& catalogue, const SolveOptions& options) {
  Draft draft = ratedDraft(puzzle, catalogue, options);
  if (draft.walk.outOfWork) return draft;
  Redrafting redrafting(draft, options);
  redrafting.solveToTaste();
  redrafting.dropNeedlessWhatIfs();
  return draft;
}

}  // namespace dueldoku
