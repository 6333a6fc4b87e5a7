#include "dueldoku/engine/fact.hpp"

#include <algorithm>

namespace dueldoku {

Points Fact::allowedPoints() const {
  if (kind == Kind::Beats) return Points::atLeast(1);
  if (kind == Kind::Tie) return {0};
  return negated ? Points::everything() - points : points;
}

Values Fact::possibleValues(const Grid& grid) const {
  if (kind == Kind::RunLength) return Values::between(1, grid.room(a, direction()));
  if (kind == Kind::RunTotal) return Values::between(1, grid.houseTotal());
  if (kind == Kind::Sum)
    return Values::between(std::min(cells.size(), kTotalLimit), cells.size() * grid.size());
  return grid.digits();
}

Fact Fact::allowing(Values allowed) const {
  Fact other = *this;
  other.negated = false;
  other.values = allowed;
  return other;
}

bool Fact::saysNothing(const Grid& grid) const {
  if (kind == Kind::Joined) return a == b;
  if (kind == Kind::EdgePoints) return grid.pointsAt(edge()).within(allowedPoints());
  return (kind == Kind::Digit || kind == Kind::Sum || concernsRun()) &&
         possibleValues(grid).within(allowedValues());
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
