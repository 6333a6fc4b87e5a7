#include "dueldoku/engine/propagate/move.hpp"

#include <algorithm>
#include <bit>

namespace dueldoku {
namespace {

class MoveCollector final : public Findings {
 public:
  MoveCollector(const Technique& technique, const State& state, int site, Moves& moves)
      : technique_(technique), state_(state), site_(site), moves_(moves) {}

  /// A CellSet cannot name the cells of a larger grid.
  Footprint basis() const {
    return state_.grid().size() <= kLargestChaosSize ? basis_ : Footprint::everything();
  }

 private:
  Explanation* take(Facts concludes, Burden burden) override {
    std::erase_if(concludes, [&](const Fact& fact) { return state_.knows(fact); });
    if (!concludes.empty()) {
      const Difficulty difficulty = technique_.difficulty + burden.extra + surchargeFor(burden.combinations);
      moves_.push_back({&technique_, site_, difficulty, std::move(concludes)});
    }
    return nullptr;
  }

  const Technique& technique_;
  const State& state_;
  int site_;
  Moves& moves_;
};

/// Whether nothing can ever be found at the site: a fragment is examined at its anchor only.
bool isVacant(Sites sites, int site, const State& state) {
  const int lines = state.grid().lineCount();
  if (sites == Sites::Scores) return !state.score(site);
  if (sites == Sites::Clues) {
    return std::none_of(state.clues().begin(), state.clues().end(),
                        [&](const Fact& clue) { return clue.a == site; });
  }
  if (sites == Sites::Fragments) return state.anchor(site) != site;
  return sites == Sites::Houses && site >= lines && state.anchor(site - lines) != site - lines;
}

}  // namespace

bool Move::lasting() const {
  return std::any_of(concludes.begin(), concludes.end(),
                     [](const Fact& fact) { return fact.lasting() || fact.isContradiction(); });
}

Difficulty surchargeFor(int combinations) {
  if (combinations <= kMostListed) return 2 * (combinations - 1);
  // Past what a sentence lists, each doubling adds 0.3: 5 to 8 cost 1.5, 9 to 16 cost 1.8.
  return 6 + 3 * static_cast<int>(std::bit_width(static_cast<unsigned>(combinations - 1)));
}

bool appliesTo(const Technique& technique, const Board& board) {
  switch (technique.needs) {
    case Needs::SmallGrid:
      return board.size <= kLargestChaosSize;
    case Needs::UnknownRegions:
      return !board.regionsKnown();
    case Needs::KnownRegions:
      return board.regionsKnown();
    case Needs::Duels:
      return board.hasDuels();
    case Needs::Nothing:
      break;
  }
  return true;
}

int siteCount(Sites sites, const Grid& grid) {
  switch (sites) {
    case Sites::Grid:
      return 1;
    case Sites::Edges:
      return static_cast<int>(grid.edges().size());
    case Sites::Lines:
      return grid.lineCount();
    case Sites::Houses:
      return grid.lineCount() + grid.cellCount();
    default:
      return grid.cellCount();
  }
}

Footprint findMoves(const Technique& technique, const State& state, int site, Moves& moves) {
  if (isVacant(technique.sites, site, state)) return {};
  const View view(state);
  if (technique.promising && !technique.promising(view, site)) {
    if (technique.sites != Sites::Edges) return Footprint::everything();
    const Edge edge = state.grid().edges()[site];
    return Footprint::along(edge.inRow(), {edge.near, edge.far});
  }
  MoveCollector collector(technique, state, site, moves);
  technique.examine(view, site, collector);
  return collector.basis();
}

}  // namespace dueldoku
