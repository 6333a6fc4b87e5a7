#include "dueldoku/engine/fact.hpp"

#include <algorithm>

namespace dueldoku {

Points Fact::allowedPoints() const {
  if (kind == Kind::Beats) return Points::atLeast(1);
  if (kind == Kind::Tie) return {0};
  return negated ? Points::everything() - points : points;
}

bool Fact::concernsDuels() const {
  return kind == Kind::Beats || kind == Kind::Tie || kind == Kind::NoTie || kind == Kind::EdgePoints ||
         kind == Kind::Score;
}

Fact Fact::denial() const {
  switch (kind) {
    case Kind::Joined:
      return separate(a, b);
    case Kind::Separate:
      return joined(a, b);
    case Kind::Tie:
      return noTie(edge());
    case Kind::NoTie:
      return tie(edge());
    case Kind::Beats:
      return pointsNot(edge(), Points::between(1, kLargestChaosSize));
    default:
      break;
  }
  Fact opposite = *this;
  opposite.negated = !negated;
  return opposite;
}

std::vector<Cell> Fact::mentions() const {
  if (kind == Kind::Sum || kind == Kind::Clue) return cells.list();
  if (a == kNoCell) return {};
  return b == kNoCell ? std::vector{a} : std::vector{a, b};
}

bool isContradiction(std::span<const Fact> facts) {
  return !facts.empty() && facts.front().isContradiction();
}

}  // namespace dueldoku
