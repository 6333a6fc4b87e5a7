#include "dueldoku/engine/propagate/pipeline.hpp"

#include <algorithm>

namespace dueldoku {

Toolkit toolkitFor(const Catalogue& catalogue, const Board& board) {
  Toolkit toolkit;
  for (const Technique& technique : catalogue) {
    if (appliesTo(technique, board)) toolkit.push_back(&technique);
  }
  std::stable_sort(toolkit.begin(), toolkit.end(),
                   [](const Technique* a, const Technique* b) { return a->difficulty < b->difficulty; });
  return toolkit;
}

Pipeline::Pipeline(const Toolkit& toolkit, State state) : state_(std::move(state)) {
  for (const Technique* technique : toolkit) {
    if (technique->examine) surveys_.emplace_back(*technique);
  }
}

void Pipeline::shareChanges() {
  const Footprint changes = state_.takeChanges();
  for (Survey& survey : surveys_) survey.notice(changes);
}

void Pipeline::refresh(Survey& survey) {
  if (unique_ || !survey.technique().assumesUnique) work_ += survey.refresh(state_);
}

template <class Visit>
void Pipeline::visitMoves(const Difficulty& cap, const Visit& visit) {
  shareChanges();
  for (Survey& survey : surveys_) {
    if (survey.technique().difficulty > cap) break;
    refresh(survey);
    for (const Move& move : survey.moves()) {
      if (move.difficulty <= cap) visit(move);
    }
  }
}

Moves Pipeline::easiestMoves(Difficulty cap) {
  Moves moves;
  visitMoves(cap, [&](const Move& move) {
    if (move.difficulty < std::exchange(cap, move.difficulty)) moves.clear();
    moves.push_back(move);
  });
  return moves;
}

Moves Pipeline::everyMove(Difficulty cap) {
  Moves moves;
  visitMoves(cap, [&](const Move& move) {
    if (isContradiction(move.concludes)) {
      moves.clear();
      cap = -1;
    }
    moves.push_back(move);
  });
  std::stable_sort(moves.begin(), moves.end(),
                   [](const Move& a, const Move& b) { return a.difficulty < b.difficulty; });
  return moves;
}

void Pipeline::apply(const Move& move) { state_.apply(move.concludes); }

Moves Pipeline::applyAll(Moves found) {
  std::size_t made = 0;
  for (Move& move : found) {
    if (state_.knows(move.concludes)) continue;
    apply(move);
    move.alongside = made > 0;
    const bool ends = state_.clash() || isContradiction(move.concludes);
    std::swap(found[made++], move);
    if (ends) break;
  }
  found.resize(made);
  return found;
}

void Pipeline::rememberStall() {
  shareChanges();
  stall_ = state_;
  for (Survey& survey : surveys_) survey.remember();
}

void Pipeline::returnToStall() {
  if (!stall_) return;
  state_ = *stall_;
  for (Survey& survey : surveys_) survey.restore();
}

}  // namespace dueldoku
