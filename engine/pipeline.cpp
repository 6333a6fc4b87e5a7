#include "dueldoku/engine/pipeline.hpp"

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
  state_.takeChanges();
  for (const Technique* technique : toolkit) {
    if (!technique->examine) continue;
    surveys_.push_back(
        {technique, std::vector(siteCount(technique->sites, state_.grid()), Changes::everything())});
  }
}

void Pipeline::refresh(Survey& survey) {
  if (survey.unseen.empty() || (survey.technique->assumesUnique && !unique_)) return;
  // A move that is kept may since have been made by another technique.
  std::erase_if(survey.moves, [&](const Move& move) {
    return survey.basis[move.site].meets(survey.unseen) || state_.knows(move.concludes);
  });
  const Changes unseen = survey.unseen;
  for (Changes& basis : survey.basis) {
    if (((basis.digits & unseen.digits) | (basis.edges & unseen.edges)).empty()) continue;
    const int site = static_cast<int>(&basis - survey.basis.data());
    if (stall_) overwritten_.push_back({static_cast<std::size_t>(&survey - surveys_.data()), site, basis});
    basis = findMoves(*survey.technique, state_, site, survey.moves);
    ++work_;
  }
  survey.unseen = {};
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
  for (Survey& survey : surveys_) {
    if (survey.technique->difficulty > std::min(taste.cap, bestCost / kTieRoom)) break;
    if (best != nullptr && survey.technique->difficulty > std::max(best->difficulty, kHardestAtAGlance))
      break;
    refresh(survey);
    for (const Move& move : survey.moves) {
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
  for (Survey& survey : surveys_) {
    if (survey.technique->difficulty > cap) break;
    refresh(survey);
    for (const Move& move : survey.moves) {
      if (move.difficulty > cap) continue;
      if (move.difficulty < std::exchange(cap, move.difficulty)) moves.clear();
      moves.push_back(move);
    }
  }
  return moves;
}

Moves Pipeline::everyMove(Difficulty cap) {
  Moves moves;
  for (Survey& survey : surveys_) {
    if (survey.technique->difficulty > cap) break;
    refresh(survey);
    for (const Move& move : survey.moves) {
      if (move.difficulty > cap) continue;
      if (isContradiction(move.concludes)) return {move};
      moves.push_back(move);
    }
  }
  std::stable_sort(moves.begin(), moves.end(),
                   [](const Move& a, const Move& b) { return a.difficulty < b.difficulty; });
  return moves;
}

void Pipeline::apply(const Move& move) {
  lastFocus_ = focusOf(move);
  note(move.concludes);
}

void Pipeline::note(std::span<const Fact> facts) {
  state_.apply(facts);
  const Changes changes = state_.takeChanges();
  for (Survey& survey : surveys_) survey.unseen |= changes;
}

void Pipeline::suppose(const Fact& fact) { note(std::span(&fact, 1)); }

void Pipeline::rememberStall() {
  stall_ = state_;
  overwritten_.clear();
  unseenAtStall_.clear();
  movesAtStall_.clear();
  for (const Survey& survey : surveys_) {
    unseenAtStall_.push_back(survey.unseen);
    movesAtStall_.push_back(survey.moves);
  }
}

void Pipeline::returnToStall() {
  if (!stall_) return;
  state_ = *stall_;
  for (; !overwritten_.empty(); overwritten_.pop_back()) {
    const Overwritten& last = overwritten_.back();
    surveys_[last.survey].basis[last.site] = last.basis;
  }
  for (std::size_t index = 0; index < surveys_.size(); ++index) {
    surveys_[index].unseen = unseenAtStall_[index];
    surveys_[index].moves = movesAtStall_[index];
  }
}

}  // namespace dueldoku
