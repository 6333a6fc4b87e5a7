// Score remainder: a score is the sum of the points at a cell's edges, so when all but one are known the
// last is the difference.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

void examine(const View& view, Cell cell, Findings& findings) {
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
    if (Explanation* why = findings.offerContradiction()) {
      why->say(scored->tell("score.impossible", *why)
                   .with("offers", scored->sayShares(scored->allEdges(), shares)));
    }
    return;
  }
  shares.at(open.min()) = {remainder};
  if (Explanation* why = findings.offer(scored->conclude(shares))) {
    why->say(scored->tell("score-remainder", *why)
                 .with("known", scored->sayShares(fixed, shares))
                 .with("outcome", scored->sayOutcome(shares, *why)));
  }
}

}  // namespace

Technique scoreRemainder() { return {"score-remainder", 17, Sites::Scores, Needs::Duels, examine}; }

}  // namespace dueldoku::techniques
