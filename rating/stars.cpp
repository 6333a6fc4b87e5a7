#include "dueldoku/rating/stars.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace dueldoku {
namespace {

using Bands = std::array<Difficulty, kMostStars>;

constexpr Bands kKnownRegions{0, 15, 25, 44, 74};
/// However short the solve is.
constexpr Bands kUnknownRegions{0, 28, 59, 65, 79};
/// For the rating plus 1.0 for each doubling of the effort.
constexpr Bands kWithEffort{0, 80, 107, 137, 175};

}  // namespace

Difficulty hardestWithStars(int stars, const Board& board, double effort) {
  if (board.regionsKnown()) return kKnownRegions.at(stars);
  const auto forEffort = static_cast<Difficulty>(std::lround(10 * std::log2(std::max(effort, 1.0))));
  return std::min(kUnknownRegions.at(stars), kWithEffort.at(stars) - forEffort);
}

int starsFor(const Rating& rating, const Board& board) {
  int stars = 1;
  while (stars < kMostStars && rating.hardest > hardestWithStars(stars, board, rating.effort)) ++stars;
  return stars;
}

}  // namespace dueldoku
