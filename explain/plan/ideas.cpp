#include "dueldoku/explain/plan/ideas.hpp"

#include <algorithm>
#include <limits>

#include "dueldoku/explain/plan/focus.hpp"
#include "dueldoku/explain/plan/progress.hpp"

namespace dueldoku {
namespace {

/// An idea reads best with about this many steps that take thought.
constexpr double kBestWeight = 5;
constexpr double kWeightOfRoutine = 0.08;
constexpr double kWeightOfInnerStep = 0.5;
/// What it costs to start an idea with a step that follows on from the one before, or lies beside it.
constexpr double kCutInThought = 5;
constexpr double kCutInPlace = 3;
/// What it is worth to start one after a digit or a finished region, and for each point of difficulty.
constexpr double kCutAfterResult = 4;
constexpr double kCutBeforeHardStep = 2;
constexpr int kNearby = 2;

/// One argument, from its first note to its result, with the routine that follows.
struct Unit {
  int first;
  double weight = 0;
  Difficulty hardest = 0;
};

std::vector<Unit> unitsOf(const Walkthrough& walk) {
  std::vector<Unit> units;
  State state(walk.puzzle);
  bool finished = true;
  for (int index = 0; index < std::ssize(walk.steps); ++index) {
    const Step& step = walk.steps[index];
    if (units.empty() || (finished && !isRoutine(step))) units.push_back({index});
    units.back().weight += isRoutine(step) ? kWeightOfRoutine : 1 + kWeightOfInnerStep * innerStepCount(step);
    if (!isRoutine(step)) units.back().hardest = std::max(units.back().hardest, step.difficulty);
    finished = !step.cases.empty() || !progressOf(state, step.concludes).empty();
    state.apply(step.concludes);
  }
  return units;
}

double costOfCut(const Unit& before, const Unit& unit, const Walkthrough& walk,
                 const Dependencies& dependencies) {
  const std::vector<int> sources = dependencies.sourcesOf(unit.first);
  const Cell from = focusOf(walk.steps[unit.first - 1]);
  const Cell to = focusOf(walk.steps[unit.first]);
  const bool followsOn = !sources.empty() && sources.back() >= before.first;
  const bool beside =
      from != kNoCell && to != kNoCell && walk.puzzle.board.grid().distance(from, to) <= kNearby;
  return (followsOn ? kCutInThought : 0) + (beside ? kCutInPlace : 0) -
         (isRoutine(walk.steps[unit.first - 1]) ? kCutAfterResult : 0) -
         kCutBeforeHardStep * std::min(onScale(unit.hardest) - 2, 2.0);
}

}  // namespace

std::vector<Idea> cutIntoIdeas(const Walkthrough& walk, const Dependencies& dependencies) {
  const std::vector<Unit> units = unitsOf(walk);
  const int count = static_cast<int>(units.size());
  // For each number of units: the least that cutting them costs, and where the last idea then starts.
  std::vector<double> least(count + 1, std::numeric_limits<double>::infinity());
  std::vector<int> start(count + 1);
  least[0] = 0;
  for (int first = 0; first < count; ++first) {
    const double cut = first == 0 ? 0 : costOfCut(units[first - 1], units[first], walk, dependencies);
    double weight = 0;
    for (int end = first + 1; end <= count && weight < 3 * kBestWeight; ++end) {
      weight += units[end - 1].weight;
      const double cost = least[first] + cut + (weight - kBestWeight) * (weight - kBestWeight);
      if (cost < least[end]) std::tie(least[end], start[end]) = std::pair(cost, first);
    }
  }
  std::vector<Idea> ideas;
  int last = static_cast<int>(walk.steps.size());
  for (int end = count; end > 0; end = start[end]) {
    ideas.push_back({"", units[start[end]].first + 1, last});
    last = units[start[end]].first;
  }
  std::reverse(ideas.begin(), ideas.end());
  return ideas;
}

bool ideasFitSteps(const Walkthrough& walk) {
  int last = 0;
  for (const Idea& idea : walk.ideas) {
    if (idea.first != last + 1 || idea.last < idea.first) return false;
    last = idea.last;
  }
  return last == std::ssize(walk.steps);
}

Facts unusedClues(const Walkthrough& walk, const Dependencies& dependencies) {
  Facts relied;
  for (int index = 0; index < std::ssize(walk.steps); ++index) {
    for (int premise = 0; premise < std::ssize(walk.steps[index].because); ++premise) {
      for (const Support& support : dependencies.supportOf(index, premise)) {
        if (support.step < 0) relied.push_back(support.fact);
      }
    }
  }
  // Clues go one at a time, since either of two may give the same premise.
  Facts kept = walk.puzzle.clues;
  Facts unused;
  for (const Fact& clue : walk.puzzle.clues) {
    if (!clue.onlyEverGiven() && clue.kind != Fact::Kind::Beats && clue.kind != Fact::Kind::Tie) continue;
    Facts fewer = kept;
    fewer.erase(std::find(fewer.begin(), fewer.end(), clue));
    State state(walk.puzzle.board);
    state.apply(fewer);
    if (!state.knows(relied)) continue;
    kept = std::move(fewer);
    unused.push_back(clue);
  }
  return unused;
}

}  // namespace dueldoku
