#include "dueldoku/explain/plan/progress.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// Whether noting the fact puts its two cells in different regions.
bool separates(const State& state, const Fact& fact) {
  if (fact.kind == Fact::Kind::Separate || fact.kind == Fact::Kind::Tie) return true;
  if (fact.kind != Fact::Kind::EdgePoints && fact.kind != Fact::Kind::Beats) return false;
  return !(state.points(fact.edge()) & fact.allowedPoints()).has(0);
}

/// A border runs along every edge between the two fragments.
void addBorders(const State& state, const Fact& fact, Facts& borders) {
  for (const Cell near : state.fragment(fact.a)) {
    for (const Cell far : state.grid().around({near}) & state.fragment(fact.b)) {
      const Fact border = Fact::separate(std::min(near, far), std::max(near, far));
      if (std::find(borders.begin(), borders.end(), border) == borders.end()) borders.push_back(border);
    }
  }
}

}  // namespace

Facts progressOf(const State& state, const Facts& concludes) {
  Facts progress;
  for (const Fact& fact : concludes) {
    if (fact.lasting() && !state.knows(fact)) progress.push_back(fact);
    if (separates(state, fact) && !state.separate(fact.a, fact.b)) addBorders(state, fact, progress);
  }
  return progress;
}

Facts marksOf(const State& state, bool withBorders) {
  Facts marks;
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) {
    const int digit = state.digit(cell);
    marks.push_back(digit != 0 ? Fact::digitIs(cell, digit)
                               : Fact::digitNot(cell, state.grid().digits() - state.candidates(cell)));
    if (state.anchor(cell) != cell) marks.push_back(Fact::joined(state.anchor(cell), cell));
  }
  for (const Edge edge : state.grid().edges()) {
    if (withBorders && state.separate(edge.near, edge.far))
      marks.push_back(Fact::separate(edge.near, edge.far));
  }
  return marks;
}

}  // namespace dueldoku
