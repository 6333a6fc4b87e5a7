#include "dueldoku/teach/hints/next_steps.hpp"

#include <algorithm>

#include "dueldoku/engine/proof/trace.hpp"
#include "dueldoku/explain/path/dependencies.hpp"
#include "dueldoku/explain/path/editor.hpp"
#include "dueldoku/explain/path/what_if_choice.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

/// A path is sought under each cap in turn, since one harder step can be less work than many easy ones.
constexpr std::array kCaps{15, 20, 24, 28, 33, 42, 50, kHardestPattern};
/// Tracing is dear, so only so many of the moves that make progress are traced under one cap.
constexpr std::size_t kMostTraced = 6;
/// What any step costs a player besides its difficulty, which counts squared.
constexpr int kStepCost = 200;
/// Of a premise to look up.
constexpr int kPremiseCost = 10;

int costOf(Difficulty difficulty) { return kStepCost + difficulty * difficulty; }

struct Path {
  Steps steps;
  Facts goals;
  int cost = std::numeric_limits<int>::max();
};

class Search {
 public:
  Search(const Puzzle& puzzle, const Tutor& tutor)
      : puzzle_(puzzle),
        position_(withMarksAsClues(puzzle)),
        tutor_(tutor),
        toolkit_(toolkitFor(tutor.catalogue, puzzle.board)),
        start_(position_),
        tracer_(puzzle.board) {}

  Walkthrough run() {
    Walkthrough walk;
    walk.puzzle = position_;
    Pipeline pipeline(toolkit_, start_);
    Difficulty tried = 0;
    for (const Difficulty cap : kCaps) {
      if (start_.clash() || costOf(tried) >= best_.cost) break;
      if (mayAssumeUnique(cap)) pipeline.assumeUnique();
      // Every copy then starts from this one look at the grid.
      pipeline.everyMove(cap);
      searchUnder(cap, pipeline);
      tried = cap;
    }
    if (best_.steps.empty()) searchWithWhatIfs(walk);
    if (best_.steps.empty()) return walk;
    walk.steps = upToFirstProgress(editPath(toolkit_, start_, best_.steps, best_.goals, Editing::ToGoal));
    narrate(walk, tutor_.language);
    return walk;
  }

 private:
  /// Ends a solve that has got far enough.
  struct Arrived {};
  struct Ending {
    Move move;
    Facts goals;
  };

  /// A player looks on from their latest mark.
  int distanceOf(const Facts& goals) const {
    return puzzle_.marks.empty() ? 0 : start_.grid().distance(puzzle_.marks.back().a, goals.front().a);
  }

  void consider(const Moves& moves, const Facts& goals) {
    Path path{tracer_.trace(start_, moves, goals), goals, distanceOf(goals)};
    for (const Step& step : path.steps)
      path.cost += costOf(step.difficulty) + kPremiseCost * static_cast<int>(step.because.size());
    if (path.cost < best_.cost) best_ = std::move(path);
  }

  /// Makes notes, round by round, until some move would make progress.
  void searchUnder(Difficulty cap, Pipeline pipeline) {
    Moves moves;
    std::vector<Ending> endings;
    do {
      if (tutor_.solving.onWork) tutor_.solving.onWork();
      for (Move& move : pipeline.everyMove(cap)) {
        Facts goals = progressOf(pipeline.state(), move.concludes);
        if (!goals.empty()) endings.push_back({std::move(move), std::move(goals)});
      }
    } while (endings.empty() && makeRound(pipeline, cap, moves));
    std::stable_sort(endings.begin(), endings.end(), [&](const Ending& a, const Ending& b) {
      return std::pair(a.move.difficulty, distanceOf(a.goals)) <
             std::pair(b.move.difficulty, distanceOf(b.goals));
    });
    for (const Ending& ending : std::span(endings).first(std::min(endings.size(), kMostTraced))) {
      if (costOf(ending.move.difficulty) >= best_.cost) break;
      moves.push_back(ending.move);
      consider(moves, ending.goals);
      moves.pop_back();
    }
  }

  /// Marks may have singled out one of several solutions, which is no licence to assume uniqueness.
  SolutionCount count() const {
    const SolutionCount ofPuzzle = tutor_.solutionsOf(puzzle_).count;
    if (ofPuzzle != SolutionCount::Many || puzzle_.marks.empty()) return ofPuzzle;
    const SolutionCount left = exact::findSolutions(position_, tutor_.searching).count;
    return left == SolutionCount::One ? SolutionCount::Unknown : left;
  }

  bool mayAssumeUnique(Difficulty cap) const {
    const auto wantsTo = [&](const Technique* each) {
      return each->assumesUnique && each->difficulty <= cap;
    };
    return onlyDigitsGiven(position_) && std::any_of(toolkit_.begin(), toolkit_.end(), wantsTo) &&
           count() == SolutionCount::One;
  }

  /// Solves on as a walkthrough would, with chains and what-ifs.
  void searchWithWhatIfs(Walkthrough& walk) {
    SolveOptions options = tutor_.solving;
    options.countSolutions = [this](const State& /*state*/) { return count(); };
    WhatIfChoice choice(puzzle_.board, toolkit_, options.maxWhatIf);
    Moves moves;
    State state = start_;
    Strategy strategy;
    strategy.pickWhatIfs = [&](Stall& stall, Moves found) { return choice.pick(stall, std::move(found)); };
    strategy.taste = Taste{};
    strategy.depths = depthsFor(position_);
    std::erase_if(strategy.depths, [](const Depth& depth) {
      return !depth.chainsOnly() && depth.rounds < kShortDepth.rounds;
    });
    strategy.onMove = [&](const Move& move) {
      moves.push_back(move);
      if (const Facts goals = progressOf(state, move.concludes); !goals.empty()) {
        consider(moves, goals);
        throw Arrived{};
      }
      state.apply(move.concludes);
    };
    try {
      const Outcome outcome = solve(position_, toolkit_, options, strategy);
      walk.status = outcome.status;
      walk.outOfWork = outcome.outOfWork;
    } catch (const Arrived&) {
      walk.status = Status::Stuck;
    }
  }

  /// An edited step may say more than the one that it replaces, and so arrive sooner.
  Steps upToFirstProgress(Steps steps) const {
    State state = start_;
    int last = 0;
    for (; last + 1 < static_cast<int>(steps.size()) && progressOf(state, steps[last].concludes).empty();
         ++last)
      state.apply(steps[last].concludes);
    const std::vector<bool> needed = Dependencies(start_, steps).neededFor({last});
    Steps kept;
    for (int index = 0; index <= last; ++index) {
      if (needed[index]) kept.push_back(std::move(steps[index]));
    }
    return kept;
  }

  const Puzzle& puzzle_;
  Puzzle position_;
  const Tutor& tutor_;
  Toolkit toolkit_;
  State start_;
  Tracer tracer_;
  Path best_;
};

}  // namespace

Walkthrough nextSteps(const Puzzle& puzzle, const Tutor& tutor) { return Search(puzzle, tutor).run(); }

}  // namespace dueldoku
