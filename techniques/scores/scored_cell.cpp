#include "dueldoku/techniques/scores/scored_cell.hpp"

#include <algorithm>

namespace dueldoku::techniques {

ScoredCell::ScoredCell(const View& view, Cell cell, int score) : view_(view), cell_(cell), score_(score) {
  for (const Direction direction : kDirections) {
    const Cell far = view.grid().neighbour(cell, direction);
    if (far != kNoCell) edges_.emplace_back(view, Edge{cell, far});
  }
}

std::optional<ScoredCell> ScoredCell::at(const View& view, Cell cell, Findings& findings) {
  std::optional<ScoredCell> scored;
  if (const std::optional<int> score = view.score(cell)) {
    findings.restsOn(scored.emplace(view, cell, *score).basis());
    const auto offersNothing = [](const Duel& duel) { return duel.points.empty(); };
    if (std::any_of(scored->edges_.begin(), scored->edges_.end(), offersNothing)) scored.reset();
  }
  return scored;
}

Footprint ScoredCell::basis() const {
  Footprint basis;
  for (const Duel& duel : edges_) basis |= duel.edges();
  return basis;
}

ScoredCell::Shares ScoredCell::offers() const {
  Shares shares;
  for (const int edge : allEdges()) shares.at(edge) = offer(edge);
  return shares;
}

bool ScoredCell::standsAlone(int edge, Values borders) const {
  const Cell behind = 2 * cell_ - edges_[edge].edge().far;
  for (const int other : allEdges() - borders) {
    if (edges_[other].edge().far == behind) return false;
  }
  return true;
}

void ScoredCell::concludeEdge(int edge, Points share, Facts& facts) const {
  const Points left = share & offer(edge);
  if (left == offer(edge)) return;
  facts.push_back(Fact::pointsIn(edges_[edge].edge(), left));
  edges_[edge].concludeRuns(left, facts);
}

Facts ScoredCell::conclude(const Shares& shares) const {
  Facts facts;
  for (const int edge : allEdges()) concludeEdge(edge, shares.at(edge), facts);
  return facts;
}

Values ScoredCell::edgesConcluded(const Shares& shares, const Explanation& why) const {
  Values concluded;
  for (const int edge : allEdges()) {
    Facts facts;
    concludeEdge(edge, shares.at(edge), facts);
    if (why.keepsAny(facts)) concluded.add(edge);
  }
  return concluded;
}

Phrase ScoredCell::tell(const std::string& key, Explanation& why) const {
  why.cite(Fact::score(cell_, score_));
  for (const Duel& duel : edges_) duel.citePoints(why);
  why.show(Mark::Role::Focus, CellSet{cell_});
  return say::message(key).with("cell", say::cell(cell_)).with("score", say::points(score_));
}

Phrase ScoredCell::sayShare(int edge, Points share) const {
  // Where the notes alone leave more than one value, the reader is told what settles it. Under an arrow
  // it is plainly the loser's length.
  const Duel& duel = edges_[edge];
  const Points noted = view_.points(duel.edge());
  const bool settled = share.single() && duel.points == share && noted != share && noted.has(0);
  const char* key = noted.without(0) == share ? "share.not-tied" : "share.by-runs";
  return say::message(settled ? key : "share").with("points", say::anyPoints(share)).with("side", side(edge));
}

Phrase ScoredCell::sayShares(Values edges, const Shares& shares) const {
  Phrase list = say::allOf();
  for (const int edge : edges) list.add(sayShare(edge, shares.at(edge)));
  return list;
}

Phrase ScoredCell::sayLeft(int edge, Points share, const Explanation& why) const {
  const Points left = share & offer(edge);
  const auto with = [&](const char* key, int points) {
    return say::message(key).with("points", say::points(points)).with("side", side(edge));
  };
  const bool fromBelow = share == Points::atLeast(share.min());
  if (fromBelow || share == Points::atMost(share.max())) {
    const int limit = fromBelow ? share.min() : share.max();
    Phrase bound = with(fromBelow ? "share.at-least" : "share.at-most", limit);
    if (!left.single()) return bound;
    if (left.min() != limit)
      return say::message("share.only")
          .with("bound", std::move(bound))
          .with("points", say::points(left.min()));
  }
  if (left == Points{0} && !edges_[edge].mayTie) return say::message("share.no-tie").with("side", side(edge));
  Facts runs;
  edges_[edge].concludeRuns(left, runs);
  if (!left.single() || !why.keepsAny(runs)) return sayShare(edge, left);
  return with(left.min() > 0 ? "share.beating" : "share.losing", left.min())
      .with("count", std::abs(left.min()));
}

Phrase ScoredCell::sayOutcome(const Shares& shares, const Explanation& why) const {
  Phrase left = say::allOf();
  for (const int edge : edgesConcluded(shares, why)) {
    const Phrase share = sayLeft(edge, shares.at(edge), why);
    const bool newBorder = !edges_[edge].border && !shares.at(edge).has(0) && share.key != "share.beating" &&
                           share.key != "share.losing";
    left.add(newBorder ? say::message("share.border").with("share", share) : share);
  }
  if (left.parts.empty()) return say::message("score.outcome-edges");
  const Facts& kept = why.concludes();
  const bool marks = std::any_of(kept.begin(), kept.end(),
                                 [](const Fact& fact) { return fact.kind != Fact::Kind::EdgePoints; });
  return say::message(marks ? "score.outcome-with-runs" : "score.outcome").with("shares", std::move(left));
}

}  // namespace dueldoku::techniques
