#include "dueldoku/engine/survey.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku {
namespace {

/// Footprints that meet have digests that do.
Word128 digestOf(const Footprint& footprint) {
  const auto folded = [](CellSet cells) {
    return static_cast<std::uint64_t>(cells.bits() | (cells.bits() >> 64U));
  };
  return (Word128{folded(footprint.digits)} << 64U) |
         folded(footprint.fragments | footprint.rowEdges | footprint.columnEdges);
}

}  // namespace

int Survey::refresh(const State& state) {
  if (unseen_.empty()) return 0;
  const Footprint changes = std::exchange(unseen_, {});
  const bool firstLook = bases_.empty();
  if (firstLook) {
    bases_.assign(siteCount(technique_->sites, state.grid()), {Footprint::everything()});
    digests_.assign(bases_.size(), digestOf(Footprint::everything()));
  }
  dropStale(state, changes);
  const Word128 changed = digestOf(firstLook ? changes : changes & everRead_);
  if (changed == 0) return 0;
  const std::ptrdiff_t kept = std::ssize(moves_);
  const int count = static_cast<int>(digests_.size());
  int examined = 0;
  // A word of sites at a time, so that running through them takes no branch.
  for (int first = 0; first < count; first += Values::kHighest + 1) {
    std::uint64_t touched = 0;
    for (int site = std::min(count - 1, first + Values::kHighest); site >= first; --site)
      touched = touched * 2 + ((digests_[site] & changed) != 0 ? 1 : 0);
    for (const int offset : Values::fromBits(touched)) {
      if (!bases_[first + offset].meets(changes)) continue;
      examine(state, first + offset);
      ++examined;
    }
  }
  std::inplace_merge(moves_.begin(), moves_.begin() + kept, moves_.end(),
                     [](const Move& a, const Move& b) { return a.site < b.site; });
  return examined;
}

void Survey::dropStale(const State& state, const Footprint& changes) {
  for (Move& move : moves_) {
    const bool stale = bases_[move.site].meets(changes);
    // What a move concludes may since have been found in another way.
    std::erase_if(move.concludes, [&](const Fact& fact) { return stale || state.knows(fact); });
  }
  std::erase_if(moves_, [](const Move& move) { return move.concludes.empty(); });
}

void Survey::examine(const State& state, int site) {
  const Footprint basis = findMoves(*technique_, state, site, moves_);
  if (remembered_ && basis != bases_[site]) remembered_->overwritten.emplace_back(site, bases_[site]);
  setBasis(site, basis);
}

void Survey::setBasis(int site, const Footprint& basis) {
  bases_[site] = {basis};
  digests_[site] = digestOf(basis);
  everRead_ |= basis;
}

void Survey::remember() { remembered_ = {unseen_, moves_}; }

void Survey::restore() {
  if (!remembered_) return;
  for (auto& log = remembered_->overwritten; !log.empty(); log.pop_back())
    setBasis(log.back().first, log.back().second);
  unseen_ = remembered_->unseen;
  moves_ = remembered_->moves;
}

}  // namespace dueldoku
