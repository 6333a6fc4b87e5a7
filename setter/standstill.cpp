#include "dueldoku/setter/standstill.hpp"

#include <algorithm>

namespace dueldoku {

Standstill::Standstill(const Toolkit& toolkit, State start, Difficulty cap)
    : toolkit_(toolkit), pipeline_(toolkit, std::move(start)), cap_(cap), sound_(goOn(pipeline_, nullptr)) {
  pipeline_.rememberStall();
}

const State* Standstill::with(const Facts& clues, Moves* made) {
  if (!sound_) return nullptr;
  pipeline_.returnToStall();
  // No step gives a score, so a pipeline never looks again at a cell that had none.
  const bool newSites = std::ranges::any_of(clues, &Fact::onlyEverGiven);
  Pipeline& pipeline = newSites ? fresh_.emplace(toolkit_, pipeline_.state()) : pipeline_;
  for (const Fact& clue : clues) pipeline.suppose(clue);
  return goOn(pipeline, made) ? &pipeline.state() : nullptr;
}

bool Standstill::goOn(Pipeline& pipeline, Moves* made) const {
  while (!pipeline.state().clash()) {
    const Moves wave = pipeline.applyAll(pipeline.easiestMoves(cap_));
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
