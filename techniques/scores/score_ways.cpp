#include "dueldoku/techniques/scores/score_ways.hpp"

namespace dueldoku::techniques {

ScoreWays::ScoreWays(const ScoredCell& scored, const RunLimits* limits) : scored_(scored), limits_(limits) {
  Way way{};
  extend(0, 0, way);
}

void ScoreWays::extend(int edge, int sum, Way& way) {
  if (edge + 1 == scored_.edgeCount()) {
    way.at(edge) = scored_.score() - sum;
    if (scored_.offer(edge).has(way.at(edge))) admit(way);
    return;
  }
  for (const int points : scored_.offer(edge)) {
    way.at(edge) = points;
    extend(edge + 1, sum + points, way);
  }
}

bool ScoreWays::lossesFit(const Way& way, Values borders) const {
  for (const int edge : scored_.allEdges()) {
    if (way.at(edge) < 0 && scored_.standsAlone(edge, borders) != (way.at(edge) == -1)) return false;
  }
  return true;
}

bool ScoreWays::loneCellFits(const Way& way, Values borders) const {
  for (const int edge : borders) {
    const bool tiesLoneCell = way.at(edge) == 0 && scored_.edges()[edge].far.longest() == 1;
    if ((tiesLoneCell || way.at(edge) > scored_.loneCellBeats()) && scored_.standsAlone(edge, borders))
      return false;
  }
  return true;
}

bool ScoreWays::sumsFit(const Way& way, Values borders) const {
  for (const int edge : limits_ == nullptr ? Values{} : borders) {
    const bool alone = scored_.standsAlone(edge, borders);
    if (!(alone ? limits_->alone : limits_->longer).at(edge).has(way.at(edge))) return false;
  }
  return true;
}

bool ScoreWays::regionsFit(Values borders, Rules& broken) const {
  const View& view = scored_.view();
  const std::span<const Duel> edges = scored_.edges();
  for (const int edge : scored_.allEdges() - borders) {
    for (const int other : edges[edge].joined ? Values{} : scored_.allEdges().without(edge)) {
      const Cell joining = edges[edge].edge().far;
      const Cell neighbour = edges[other].edge().far;
      if (borders.has(other) ? !view.joined(joining, neighbour) : !view.separate(joining, neighbour))
        continue;
      broken.neighbours.add(std::min(edge, other) * kPairStride + std::max(edge, other));
      return false;
    }
  }
  return true;
}

void ScoreWays::admit(const Way& way) {
  // An edge worth 0 may be joined or tied, and the way stands if any such reading does.
  Values surely;
  Values perhaps;
  Values zeros;
  for (const int edge : scored_.allEdges()) {
    const Duel& duel = scored_.edges()[edge];
    if (way.at(edge) != 0 || duel.border) surely.add(edge);
    if (duel.mayTie) perhaps.add(edge);
    if (way.at(edge) == 0) zeros.add(edge);
  }
  const std::uint64_t open = (perhaps - surely).bits();
  bool stands = false;
  Rules broken;
  for (std::uint64_t tied = 0, first = 1; first != 0 || tied != 0; tied = (tied - open) & open, first = 0) {
    const Values borders = surely | Values::fromBits(tied);
    if (borders == scored_.allEdges()) {
      broken.walledIn = true;
    } else if (!lossesFit(way, borders) || !loneCellFits(way, borders)) {
      broken.oppositeBorders = true;
    } else if (regionsFit(borders, broken) && sumsFit(way, borders)) {
      stands = true;
      everBorder_ |= borders;
      everTied_ |= borders & zeros;
      everJoined_ |= scored_.allEdges() - borders;
    }
  }
  (stands ? costReading_ : costWay_).add(broken);
  if (!stands) return;
  ways_.push_back(way);
  for (const int edge : scored_.allEdges()) shares_.at(edge).add(way.at(edge));
}

Facts ScoreWays::forcedEdges() const {
  Facts forced;
  for (const int edge : ways_.empty() ? Values{} : scored_.allEdges()) {
    const Duel& duel = scored_.edges()[edge];
    if (!duel.mayTie || duel.border || !shares_.at(edge).has(0)) continue;
    if (!everTied_.has(edge)) {
      forced.push_back(everBorder_.has(edge) ? Fact::noTie(duel.edge())
                                             : Fact::joined(duel.edge().near, duel.edge().far));
    }
    if (!everJoined_.has(edge)) forced.push_back(Fact::separate(duel.edge().near, duel.edge().far));
  }
  return forced;
}

void ScoreWays::citeNeighbours(Explanation& why) const {
  const auto across = [&](int edge) { return scored_.edges()[edge].edge().far; };
  for (const int pair : costWay_.neighbours | costReading_.neighbours)
    why.citeEdge({across(pair / kPairStride), across(pair % kPairStride)}, Cite::IfNeeded);
}

}  // namespace dueldoku::techniques
