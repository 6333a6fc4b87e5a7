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

/// Footprints that meet have digests that do.
Word128 digestOf(const Footprint& footprint) {
  const auto folded = [](CellSet cells) {
    return static_cast<std::uint64_t>(cells.bits() | (cells.bits() >> 64U));
  };
  return (Word128{folded(footprint.digits)} << 64U) |
         folded(footprint.fragments | footprint.rowEdges | footprint.columnEdges);
}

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
    if (technique->examine) surveys_.push_back({technique});
  }
}

void Pipeline::Survey::setBasis(int site, const Footprint& basis) {
  bases[site] = {basis};
  digests[site] = digestOf(basis);
  everRead |= basis;
}

void Pipeline::shareChanges() {
  const Footprint changes = state_.takeChanges();
  for (Survey& survey : surveys_) survey.unseen |= changes;
}

void Pipeline::examine(Survey& survey, int site) {
  const Footprint basis = findMoves(*survey.technique, state_, site, survey.moves);
  ++work_;
  survey.everRead |= basis;
  if (basis == survey.bases[site]) return;
  if (stall_)
    overwritten_.push_back({static_cast<std::size_t>(&survey - surveys_.data()), site, survey.bases[site]});
  survey.setBasis(site, basis);
}

void Pipeline::refresh(Survey& survey) {
  if (survey.unseen.empty() || (survey.technique->assumesUnique && !unique_)) return;
  const bool firstLook = survey.bases.empty();
  if (firstLook) {
    survey.bases.assign(siteCount(survey.technique->sites, state_.grid()), {Footprint::everything()});
    survey.digests.assign(survey.bases.size(), digestOf(Footprint::everything()));
  }
  const Footprint unseen = std::exchange(survey.unseen, {});
  Moves& moves = survey.moves;
  // What a move concludes may since have been found in another way.
  for (Move& move : moves) {
    const bool stale = survey.bases[move.site].meets(unseen);
    std::erase_if(move.concludes, [&](const Fact& fact) { return stale || state_.knows(fact); });
  }
  std::erase_if(moves, [](const Move& move) { return move.concludes.empty(); });
  const Word128 changed = digestOf(firstLook ? unseen : unseen & survey.everRead);
  if (changed == 0) return;
  const std::ptrdiff_t kept = std::ssize(moves);
  // A word of sites at a time, so that running through them takes no branch.
  const int count = static_cast<int>(survey.digests.size());
  for (int first = 0; first < count; first += Values::kHighest + 1) {
    std::uint64_t touched = 0;
    for (int site = std::min(count - 1, first + Values::kHighest); site >= first; --site)
      touched = touched * 2 + ((survey.digests[site] & changed) != 0 ? 1 : 0);
    for (const int offset : Values::fromBits(touched)) {
      if (survey.bases[first + offset].meets(unseen)) examine(survey, first + offset);
    }
  }
  std::inplace_merge(moves.begin(), moves.begin() + kept, moves.end(),
                     [](const Move& a, const Move& b) { return a.site < b.site; });
}

template <class Visit>
void Pipeline::visitMoves(const Difficulty& cap, const Visit& visit) {
  shareChanges();
  for (Survey& survey : surveys_) {
    if (survey.technique->difficulty > cap) break;
    refresh(survey);
    for (const Move& move : survey.moves) {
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
    surveys_[last.survey].setBasis(last.site, last.basis);
  }
  for (std::size_t index = 0; index < surveys_.size(); ++index) {
    surveys_[index].unseen = unseenAtStall_[index];
    surveys_[index].moves = movesAtStall_[index];
  }
}

}  // namespace dueldoku
