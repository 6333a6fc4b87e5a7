#include "dueldoku/engine/propagate/pipeline.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// A cost is a difficulty with room below it for the distance that breaks ties.
constexpr int kTieRoom = 64;
/// Beyond this many cells from the last move, a reader has to look afresh anyway.
constexpr int kNearby = 4;
/// With an easier move in sight, nobody searches for anything harder than this.
constexpr Difficulty kHardestAtAGlance = 28;

}  // namespace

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

Cell Pipeline::focusOf(const Move& move) const {
  const Cell site = cellOfSite(move.technique->sites, move.site, state_.grid());
  return site != kNoCell ? site : move.concludes.front().a;
}

int Pipeline::costOf(const Move& move, const Taste& taste) const {
  const Cell focus = focusOf(move);
  const int distance =
      lastFocus_ == kNoCell || focus == kNoCell ? 0 : state_.grid().distance(focus, lastFocus_);
  const Difficulty felt = move.difficulty + (move.lasting() ? 0 : taste.forLasting) +
                          taste.forNearness * std::min(distance, kNearby) / kNearby;
  return felt * kTieRoom + distance;
}

std::optional<Move> Pipeline::choose(const Taste& taste) {
  const Move* best = nullptr;
  int bestCost = (kNoCap + 1) * kTieRoom;
  shareChanges();
  for (Survey& survey : surveys_) {
    if (survey.technique().difficulty > std::min(taste.cap, bestCost / kTieRoom)) break;
    if (best != nullptr && survey.technique().difficulty > std::max(best->difficulty, kHardestAtAGlance))
      break;
    refresh(survey);
    for (const Move& move : survey.moves()) {
      const int cost = costOf(move, taste);
      if (move.difficulty > taste.cap || cost >= bestCost) continue;
      best = &move;
      bestCost = cost;
    }
    // Techniques are not asked to make sense of notes that already clash.
    if (best != nullptr && state_.clash()) break;
  }
  return best == nullptr ? std::nullopt : std::optional(*best);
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

void Pipeline::apply(const Move& move) {
  lastFocus_ = focusOf(move);
  state_.apply(move.concludes);
}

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
