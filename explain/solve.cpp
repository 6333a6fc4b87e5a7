#include "dueldoku/explain/solve.hpp"

#include <algorithm>

#include "dueldoku/explain/plan/details.hpp"
#include "dueldoku/explain/plan/planner.hpp"
#include "dueldoku/explain/plan/progress.hpp"
#include "dueldoku/explain/words/idea_words.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/rating/rating.hpp"

namespace dueldoku {
namespace {

int digitCount(const State& state) {
  int digits = 0;
  for (const Cell cell : state.grid().allCells()) digits += state.digit(cell) != 0 ? 1 : 0;
  return digits;
}

/// A puzzle rated, and then planned as far as logic gets.
class PlannedSolve {
 public:
  PlannedSolve(const Puzzle& puzzle, const Catalogue& catalogue, SolveOptions options,
               const OnHeadway& onHeadway = {})
      : toolkit_(toolkitFor(catalogue, puzzle.board)),
        options_(std::move(options)),
        walk_(rateKeepingMoves(puzzle, catalogue, onHeadway)),
        needed_(walk_.rating ? walk_.rating->hardest : kNoCap),
        probes_(puzzle, toolkit_, options_, needed_),
        planner_(puzzle, toolkit_, options_, probes_, {.needed = needed_}) {
    const bool finished = walk_.status == Status::Solved || walk_.status == Status::NoSolution;
    // The rating has proved the count, perhaps without the exact solver.
    if (finished && options_.countSolutions) {
      const SolutionCount count = walk_.solution ? SolutionCount::One : SolutionCount::None;
      options_.countSolutions = [count](const State& /*known*/) { return count; };
    }
    const int stars = walk_.rating ? walk_.rating->stars : 0;
    if (onHeadway) onHeadway({Headway::Stage::ChoosingWhatIfs, 0, stars});
    if (finished || walk_.outOfWork) probes_.stock(rated_, walk_.outOfWork);
    while (planner_.advance()) {
      if (onHeadway) onHeadway({Headway::Stage::Telling, digitCount(end()), stars});
    }
    walk_.status = planner_.status();
    walk_.outOfWork = walk_.status == Status::Stuck && probes_.outOfWork();
    walk_.solution = walk_.status == Status::Solved ? std::optional(end().solution()) : std::nullopt;
    if (!walk_.solution) walk_.rating.reset();
  }

  const State& end() const { return planner_.telling().reader(); }
  /// Everything but the steps.
  Walkthrough& walk() { return walk_; }

  Walkthrough tell(const Facts& goals, bool closingRegions, const Language& language) {
    walk_.steps = planner_.telling().proofOf(goals, closingRegions).steps;
    narrate(walk_, language);
    walk_.ideas = ideasOf(walk_, language);
    markDetails(walk_);
    return std::move(walk_);
  }

  Walkthrough tellAll(const Language& language) {
    // In a solved grid, the steps that close each region draw whatever borders no argument needed.
    const bool closes = std::any_of(toolkit_.begin(), toolkit_.end(), std::mem_fn(&Technique::alwaysShown));
    return tell(marksOf(end(), walk_.status != Status::Solved || !closes), walk_.status != Status::NoSolution,
                language);
  }

 private:
  Walkthrough rateKeepingMoves(const Puzzle& puzzle, const Catalogue& catalogue, const OnHeadway& onHeadway) {
    CellSet filled;
    const auto fill = [&](const Facts& facts) {
      for (const Fact& fact : facts) {
        if (fact.places()) filled.add(fact.a);
      }
      if (onHeadway) onHeadway({Headway::Stage::Rating, filled.size()});
    };
    fill(puzzle.clues);
    return rate(puzzle, catalogue, options_, [&](const Move& move) {
      rated_.push_back(move);
      fill(move.concludes);
    });
  }

  Toolkit toolkit_;
  SolveOptions options_;
  Moves rated_;
  Walkthrough walk_;
  Difficulty needed_;
  ProbeStore probes_;
  Planner planner_;
};

Facts groundsOfRun(Cell first, Direction direction, bool withDigits, const Solution& solution) {
  Facts grounds;
  const std::vector<Cell> run = solution.run(first, direction);
  for (const Cell cell : run) {
    grounds.push_back(Fact::joined(first, cell));
    if (withDigits) grounds.push_back(Fact::digitIs(cell, solution.digits[cell]));
  }
  if (const Cell beyond = solution.grid().neighbour(run.back(), direction); beyond != kNoCell)
    grounds.push_back(Fact::separate(run.back(), beyond));
  return grounds;
}

/// The digits and edges from which a reader can work out a sum, a run or a duel that no step notes.
Facts groundsOf(const Fact& fact, const Solution& solution) {
  if (fact.concernsRun())
    return groundsOfRun(fact.a, fact.direction(), fact.kind == Fact::Kind::RunTotal, solution);
  if (fact.concernsDuels() && !solution.isBorder(fact.edge())) return {Fact::joined(fact.a, fact.b)};
  Facts grounds;
  for (const Cell cell : fact.cells) grounds.push_back(Fact::digitIs(cell, solution.digits[cell]));
  if (fact.kind == Fact::Kind::Sum) return grounds;
  grounds.push_back(Fact::separate(fact.a, fact.b));
  for (const Edge side : {fact.edge(), fact.edge().reversed()}) {
    const Facts run = groundsOfRun(side.near, solution.grid().direction(side.reversed()), true, solution);
    grounds.insert(grounds.end(), run.begin(), run.end());
  }
  return grounds;
}

}  // namespace

Walkthrough walkThrough(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language,
                        const SolveOptions& options, const OnHeadway& onHeadway) {
  return PlannedSolve(puzzle, catalogue, options, onHeadway).tellAll(language);
}

Walkthrough walkTo(const Fact& question, const Puzzle& puzzle, const Catalogue& catalogue,
                   const Language& language, const SolveOptions& options) {
  PlannedSolve planned(puzzle, catalogue, options);
  Walkthrough& walk = planned.walk();
  Facts goals;
  for (const Fact& fact : {question, question.denial()}) {
    if (walk.status == Status::NoSolution) break;
    if (planned.end().knows(fact)) goals = {fact};
    if (goals.empty() && walk.solution && walk.solution->satisfies(fact))
      goals = groundsOf(fact, *walk.solution);
    if (goals.empty()) continue;
    walk.answer = fact;
    walk.status = Status::Stuck;
    walk.outOfWork = false;
    walk.solution.reset();
    walk.rating.reset();
    return planned.tell(goals, false, language);
  }
  return planned.tellAll(language);
}

}  // namespace dueldoku
