#include "dueldoku/engine/propagate/survey.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku {
namespace {

constexpr int kLanes = 4;
constexpr int kSitesAtOnce = 64;

/// Sets that meet do so folded too.
std::uint64_t folded(CellSet cells) {
  return static_cast<std::uint64_t>(cells.bits() | (cells.bits() >> 64U));
}
std::uint64_t foldedOthers(const Footprint& footprint) {
  return folded(footprint.fragments | footprint.rowEdges | footprint.columnEdges);
}

/// A bit for each of up to 64 sites whose digest meets these words.
DUELDOKU_VECTOR_CODE std::uint64_t sitesMeeting(std::span<const Survey::Digests> digests,
                                                std::uint64_t digits, std::uint64_t others) {
  Bits256::Words met{};
  Bits256::Words bit{1, 2, 4, 8};
  for (const Survey::Digests& each : digests) {
    met |= ((each.digits.bits & digits) | (each.others.bits & others)) != 0 ? bit : 0;
    bit <<= kLanes;
  }
  return met[0] | met[1] | met[2] | met[3];
}

}  // namespace

int Survey::refresh(const State& state) {
  if (unseen_.empty()) return 0;
  const Footprint changes = std::exchange(unseen_, {});
  const bool firstLook = bases_.empty();
  if (firstLook) {
    bases_.resize(siteCount(technique_->sites, state.grid()));
    digests_.resize((bases_.size() + kLanes - 1) / kLanes);
    for (int site = 0; site < std::ssize(bases_); ++site) setBasis(site, Footprint::everything());
    everRead_ = {};
  }
  dropStale(state, changes);
  const Footprint read = firstLook ? changes : changes & everRead_;
  if (read.empty()) return 0;
  const std::ptrdiff_t kept = std::ssize(moves_);
  int examined = 0;
  for (int first = 0; first < std::ssize(bases_); first += kSitesAtOnce) {
    const std::span<const Digests> rest = std::span(digests_).subspan(first / kLanes);
    const std::span<const Digests> some =
        rest.first(std::min<std::size_t>(rest.size(), kSitesAtOnce / kLanes));
    for (const int offset : Values::fromBits(sitesMeeting(some, folded(read.digits), foldedOthers(read)))) {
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
  everRead_ |= basis;
  if (basis == bases_[site]) return;
  if (remembered_) remembered_->overwritten.emplace_back(site, bases_[site]);
  setBasis(site, basis);
}

void Survey::setBasis(int site, const Footprint& basis) {
  bases_[site] = {basis};
  digests_[site / kLanes].digits.bits[site % kLanes] = folded(basis.digits);
  digests_[site / kLanes].others.bits[site % kLanes] = foldedOthers(basis);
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
