#include "dueldoku/engine/technique.hpp"

#include <bit>

namespace dueldoku {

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

}  // namespace dueldoku
