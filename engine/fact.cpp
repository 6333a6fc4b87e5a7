#include "dueldoku/engine/fact.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

bool samePair(const Fact& x, const Fact& y) {
  return (x.a == y.a && x.b == y.b) || (x.a == y.b && x.b == y.a);
}

/// Whichever of "is one of" and "is none of" lists fewer digits. Only a placement may list just one.
Fact shortestDigitFact(const Grid& grid, Cell cell, Values allowed) {
  const Values struck = grid.digits() - allowed;
  const Values left = grid.digits() & allowed;
  return left.size() > 1 && left.size() < struck.size() ? Fact::digitIn(cell, left)
                                                        : Fact::digitNot(cell, struck);
}

Fact shortestPointsFact(const Grid& grid, Edge edge, Points allowed) {
  const Points struck = grid.pointsAt(edge) - allowed;
  const Points left = grid.pointsAt(edge) & allowed;
  return !left.empty() && left.size() <= struck.size() ? Fact::pointsIn(edge, left)
                                                       : Fact::pointsNot(edge, struck);
}

/// Folds `fact` into `kept` if one fact can say both.
bool absorb(const Grid& grid, Fact& kept, const Fact& fact) {
  if (kept == fact) return true;
  if (kept.kind != fact.kind || !samePair(kept, fact)) return false;
  switch (fact.kind) {
    case Fact::Kind::Digit: {
      const Values allowed = kept.allowedValues() & fact.allowedValues();
      const bool placed = kept.places() || fact.places();
      if (placed && allowed.empty()) return false;
      kept = placed ? Fact::digitIn(fact.a, allowed) : shortestDigitFact(grid, fact.a, allowed);
      return true;
    }
    case Fact::Kind::EdgePoints: {
      const Points other = fact.a == kept.a ? fact.allowedPoints() : fact.allowedPoints().negated();
      kept = shortestPointsFact(grid, kept.edge(), kept.allowedPoints() & other);
      return true;
    }
    case Fact::Kind::Joined:
    case Fact::Kind::Separate:
    case Fact::Kind::Tie:
    case Fact::Kind::NoTie:
      return true;
    default:
      return false;
  }
}

}  // namespace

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

Facts condense(const Grid& grid, std::span<const Fact> facts) {
  Facts kept;
  for (const Fact& fact : facts) {
    if (std::none_of(kept.begin(), kept.end(), [&](Fact& each) { return absorb(grid, each, fact); })) {
      kept.push_back(fact);
    }
  }
  return kept;
}

}  // namespace dueldoku
