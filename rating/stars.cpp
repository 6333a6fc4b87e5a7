#include "dueldoku/rating/stars.hpp"

#include <array>

namespace dueldoku {
namespace {

using Bands = std::array<Difficulty, kMostStars>;

constexpr Bands kKnownRegions{0, 15, 25, 44, 74};
constexpr Bands kSmallChaos{0, 28, 59, 65, 79};
constexpr Bands kLargeChaos{0, 24, 36, 60, 70};
constexpr int kLargestSmallChaos = 7;

}  // namespace

Difficulty hardestWithStars(int stars, const Board& board) {
  if (board.regionsKnown()) return kKnownRegions.at(stars);
  return (board.size <= kLargestSmallChaos ? kSmallChaos : kLargeChaos).at(stars);
}

int starsFor(Difficulty rating, const Board& board) {
  int stars = 1;
  while (stars < kMostStars && rating > hardestWithStars(stars, board)) ++stars;
  return stars;
}

}  // namespace dueldoku
