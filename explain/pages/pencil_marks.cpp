#include "dueldoku/explain/pages/pencil_marks.hpp"

#include <algorithm>

#include "dueldoku/explain/plan/focus.hpp"

namespace dueldoku {
namespace {

constexpr int kAlwaysPencilled = 4;

bool isOnDigits(const Fact& fact) { return fact.kind == Fact::Kind::Digit; }

bool addsDigits(const Step& step) {
  return std::ranges::any_of(step.because, isOnDigits) &&
         (!step.cases.empty() || std::ranges::any_of(step.witness, isRun));
}

}  // namespace

void PencilMarks::addCellsOf(const Facts& facts) {
  for (const Fact& fact : facts) {
    if (isOnDigits(fact)) cells_.insert(fact.a);
  }
}

void PencilMarks::addCellsArguedBy(const Step& step) {
  for (const Case& each : step.cases) addCellsOf({each.suppose});
  // A step on regions or points cites candidates only for the digits that a piece has already.
  if (isRoutine(step) || (std::ranges::none_of(step.concludes, isOnDigits) && !addsDigits(step))) return;
  addCellsOf(step.because);
  for (const Mark& mark : step.witness) {
    if (isRun(mark) || mark.role == Mark::Role::Focus) cells_.insert(mark.cells.begin(), mark.cells.end());
  }
}

std::vector<Cell> PencilMarks::before(const Idea& idea, const State& state) {
  for (const Cell cell : state.grid().allCells()) {
    if (state.candidates(cell).size() <= kAlwaysPencilled) cells_.insert(cell);
  }
  for (int index = 0; index < idea.first - 1; ++index) addCellsOf(steps_[index].concludes);
  for (int index = idea.first - 1; index < idea.last; ++index) addCellsArguedBy(steps_[index]);
  return {cells_.begin(), cells_.end()};
}

}  // namespace dueldoku
