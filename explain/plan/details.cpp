#include "dueldoku/explain/plan/details.hpp"

#include <algorithm>
#include <tuple>

#include "dueldoku/explain/plan/focus.hpp"
#include "dueldoku/explain/plan/progress.hpp"

namespace dueldoku {
namespace {

constexpr Difficulty kHardestDetail = 28;
constexpr std::size_t kKeyMoves = 3;
/// A step this much easier than the hardest is no key move.
constexpr Difficulty kKeyMargin = 4;

bool statesObservation(const Step& step, std::vector<std::string>& stated) {
  const std::size_t before = stated.size();
  for (const std::string& name : step.observations) {
    if (std::find(stated.begin(), stated.end(), name) == stated.end()) stated.push_back(name);
  }
  return stated.size() > before;
}

/// One technique on the same cells, though for another conclusion.
bool isSameArgument(const Step& a, const Step& b) {
  return a.technique == b.technique && !a.witness.empty() &&
         std::equal(a.witness.begin(), a.witness.end(), b.witness.begin(), b.witness.end(),
                    [](const Mark& x, const Mark& y) { return x.cells == y.cells; });
}

}  // namespace

void markDetails(Walkthrough& walk) {
  Steps& steps = walk.steps;
  State state(walk.puzzle);
  const Dependencies dependencies(state, steps);
  std::vector<std::string> stated;
  // The easy notes since the last step that got on.
  std::vector<int> notes;
  for (int index = 0; index < std::ssize(steps); ++index) {
    Step& step = steps[index];
    for (const int source : isRoutine(step) ? std::vector<int>() : dependencies.sourcesOf(index)) {
      if (std::erase(notes, source) > 0) steps[source].under = index + 1;
    }
    const bool easy = step.difficulty <= kHardestDetail && step.combinations == 1 && step.cases.empty();
    const bool teaches = statesObservation(step, stated);
    if (!progressOf(state, step.concludes).empty()) {
      notes.clear();
    } else if (easy && !teaches) {
      notes.push_back(index);
    }
    state.apply(step.concludes);
  }
}

std::vector<int> keyMovesOf(const Steps& steps, const Dependencies& dependencies) {
  const auto mayBeKey = [](const Step& step) { return step.wording.brief.empty() && step.under == 0; };
  Difficulty hardest = 0;
  for (const Step& step : steps) hardest = std::max(hardest, mayBeKey(step) ? step.difficulty : 0);
  std::vector<std::tuple<Difficulty, int, int>> ranked;
  for (int index = 0; index < std::ssize(steps); ++index) {
    const Step& step = steps[index];
    if (mayBeKey(step) && step.difficulty >= hardest - kKeyMargin)
      ranked.emplace_back(-step.difficulty, -dependencies.dependantCount(index), index);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<int> keyMoves;
  for (const auto& [difficulty, dependants, index] : ranked) {
    const auto repeats = [&, &step = steps[index]](int chosen) {
      return isSameArgument(steps[chosen], step);
    };
    if (keyMoves.size() < kKeyMoves && std::none_of(keyMoves.begin(), keyMoves.end(), repeats))
      keyMoves.push_back(index);
  }
  return keyMoves;
}

}  // namespace dueldoku
