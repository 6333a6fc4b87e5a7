#include "dueldoku/setter/standstill.hpp"

#include <algorithm>

namespace dueldoku {

Standstill::Standstill(const Toolkit& toolkit, State start, Difficulty cap)
    : pipeline_(toolkit, std::move(start)), cap_(cap), sound_(goOn(nullptr)) {
  pipeline_.rememberStall();
}

const State* Standstill::with(const Facts& clues, Moves* made) {
  if (!sound_) return nullptr;
  pipeline_.returnToStall();
  for (const Fact& clue : clues) pipeline_.suppose(clue);
  return goOn(made) ? &pipeline_.state() : nullptr;
}

bool Standstill::goOn(Moves* made) {
  while (!pipeline_.state().clash()) {
    const Moves wave = pipeline_.applyAll(pipeline_.easiestMoves(cap_));
    if (wave.empty()) return true;
    if (isContradiction(wave.back().concludes)) break;
    if (made != nullptr) made->insert(made->end(), wave.begin(), wave.end());
  }
  return false;
}

int placedDigits(const State& state) {
  int placed = 0;
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) placed += state.digit(cell) != 0 ? 1 : 0;
  return placed;
}

int decidedEdges(const State& state) {
  return static_cast<int>(std::ranges::count_if(state.grid().edges(), [&](Edge edge) {
    return state.joined(edge.near, edge.far) || state.separate(edge.near, edge.far);
  }));
}

}  // namespace dueldoku
