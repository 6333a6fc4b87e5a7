// Score remainder: a score is the sum of the points at a cell's edges, so when all but one are known the
// last is the difference.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

/// Why the edge does not offer these points.
Phrase whyNot(const Duel& duel, int points) {
  const Side& loser = points > 0 ? duel.far : duel.near;
  if (points == 0 || loser.lengths().has(std::abs(points))) return say::message("points.struck");
  return say::message("points.no-such-run")
      .with("cell", say::cell(loser.cell(0)))
      .with("count", std::abs(points));
}

void examineScoreRemainder(const View& view, Cell cell, Findings& findings) {
  const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings);
  if (!scored) return;
  Values fixed;
  int remainder = scored->score();
  for (const int edge : scored->allEdges()) {
    if (!scored->offer(edge).single()) continue;
    fixed.add(edge);
    remainder -= scored->offer(edge).min();
  }
  const Values open = scored->allEdges() - fixed;
  if (open.size() > 1 || (open.empty() && remainder == 0)) return;
  ScoredCell::Shares shares = scored->offers();
  if (open.empty() || !scored->offer(open.min()).has(remainder)) {
    Explanation* why = findings.offerContradiction();
    if (why == nullptr) return;
    Phrase phrase = scored->tell(open.empty() ? "score.impossible" : "score-remainder.impossible", *why)
                        .with("known", scored->sayShares(fixed, shares));
    if (open.empty()) return why->say(std::move(phrase));
    return why->say(std::move(phrase)
                        .with("points", say::points(remainder))
                        .with("side", scored->side(open.min()))
                        .with("reason", whyNot(scored->edges()[open.min()], remainder)));
  }
  shares.at(open.min()) = {remainder};
  if (Explanation* why = findings.offer(scored->conclude(shares))) {
    why->say(scored->tell("score-remainder", *why)
                 .with("known", scored->sayShares(fixed, shares))
                 .with("outcome", scored->sayOutcome(shares, *why)));
  }
}

}  // namespace

Technique scoreRemainder() {
  return {"score-remainder", 17, Sites::Scores, Needs::Duels, examineScoreRemainder};
}

}  // namespace dueldoku::techniques
