// Case split: an edge is joined or a border, and a cell holds one of its candidates. Follow each case with
// the named techniques; what every case arrives at is true.
#include <algorithm>

#include "dueldoku/engine/probe/stall.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/lookahead/choices.hpp"

namespace dueldoku::techniques {
namespace {

constexpr std::size_t kMostCases = 3;

/// The digits, joins and borders that all cases agree on and the stall does not know.
Facts agreedBy(const State& state, const std::vector<const Probe*>& cases) {
  Facts agreed;
  const auto consider = [&](const Fact& fact) {
    const auto holds = [&](const Probe* probe) { return probe->end.knows(fact); };
    if (state.knows(fact) || !std::all_of(cases.begin(), cases.end(), holds)) return false;
    agreed.push_back(fact);
    return true;
  };
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) {
    const int placed = cases.front()->end.digit(cell);
    if (placed != 0 && consider(Fact::digitIs(cell, placed))) continue;
    for (const int digit : state.candidates(cell)) consider(Fact::digitNot(cell, {digit}));
  }
  for (const Edge edge : state.grid().edges()) {
    consider(Fact::joined(edge.near, edge.far));
    consider(Fact::separate(edge.near, edge.far));
  }
  return agreed;
}

/// Adds the case to the move, as far as it takes to reach the move's conclusion.
void addCase(const State& start, const Probe& probe, Move& move) {
  State state = start;
  state.apply(probe.branch.suppose);
  Branch& branch = move.branches.emplace_back(Branch{probe.branch.suppose, {}});
  for (const Move& inner : probe.branch.moves) {
    if (state.knows(move.concludes)) break;
    state.apply(inner.concludes);
    branch.moves.push_back(inner);
  }
  move.difficulty = std::max(move.difficulty, probe.difficultyOf(branch.moves.size()));
}

Moves splitEach(const Technique& self, Stall& stall) {
  Moves moves;
  if (stall.depth().chainsOnly()) return moves;
  for (const Facts& choice : choicesIn(stall.state())) {
    const auto worthTrying = [&](const Fact& answer) { return stall.isWorthTrying(answer); };
    if (choice.size() > kMostCases || stall.budget().exhausted() ||
        std::none_of(choice.begin(), choice.end(), worthTrying))
      continue;
    std::vector<const Probe*> cases;
    for (const Fact& answer : choice) cases.push_back(&stall.follow(answer));
    if (std::any_of(cases.begin(), cases.end(), [](const Probe* probe) { return probe->fails; })) continue;
    for (const Fact& fact : agreedBy(stall.state(), cases)) {
      const auto same = [&](const Move& move) { return move.concludes.front() == fact; };
      Move move{&self, 0, self.difficulty, {fact}};
      if (const Fact& first = choice.front(); first.places())
        move.covering = {Fact::digitIn(first.a, stall.state().candidates(first.a))};
      for (const Probe* probe : cases) addCase(stall.state(), *probe, move);
      const auto rival = std::find_if(moves.begin(), moves.end(), same);
      if (rival == moves.end()) {
        moves.push_back(std::move(move));
      } else if (move.difficulty < rival->difficulty) {
        *rival = std::move(move);
      }
    }
  }
  return moves;
}

}  // namespace

Technique caseSplit() {
  return {.name = "case-split", .difficulty = kDepths.front().difficulty, .lookAhead = splitEach};
}

}  // namespace dueldoku::techniques
