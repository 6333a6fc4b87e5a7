#include "dueldoku/engine/state/condense.hpp"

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

Fact shortestRunFact(const Grid& grid, const Fact& run, Values allowed) {
  const Values struck = run.possibleValues(grid) - allowed;
  const Values left = run.possibleValues(grid) & allowed;
  return !left.empty() && left.size() <= struck.size() ? run.allowing(left) : run.striking(struck);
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
    case Fact::Kind::RunLength:
    case Fact::Kind::RunTotal:
      if (!kept.measuresSameRun(fact)) return false;
      kept = shortestRunFact(grid, kept, kept.allowedValues() & fact.allowedValues());
      return true;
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

Facts condense(const Grid& grid, std::span<const Fact> facts) {
  Facts kept;
  for (const Fact& fact : facts) {
    if (fact.saysNothing(grid)) continue;
    if (std::none_of(kept.begin(), kept.end(), [&](Fact& each) { return absorb(grid, each, fact); })) {
      kept.push_back(fact.concernsRun() ? shortestRunFact(grid, fact, fact.allowedValues()) : fact);
    }
  }
  return kept;
}

}  // namespace dueldoku
