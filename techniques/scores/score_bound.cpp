// Score bound: an edge must bring what the cell's other edges, at their most, still lack of its score. It
// can bring no more than they, at their least, leave over.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

void examineLimit(const ScoredCell& scored, bool most, Findings& findings) {
  ScoredCell::Shares limits;
  int total = 0;
  for (const int edge : scored.allEdges()) {
    limits.at(edge) = {most ? scored.offer(edge).max() : scored.offer(edge).min()};
    total += limits.at(edge).min();
  }
  const std::string key = most ? "score-bound.most" : "score-bound.least";
  const int slack = most ? total - scored.score() : scored.score() - total;
  if (slack < 0) {
    if (Explanation* why = findings.offerContradiction()) {
      why->say(
          scored.tell(key + ".impossible", *why).with("limits", scored.sayShares(scored.allEdges(), limits)));
    }
    return;
  }
  ScoredCell::Shares shares;
  for (const int edge : scored.allEdges()) {
    const int limit = limits.at(edge).min();
    shares.at(edge) = most ? Points::atLeast(limit - slack) : Points::atMost(limit + slack);
  }
  Explanation* why = findings.offer(scored.conclude(shares));
  if (why == nullptr) return;
  const Values concluded = scored.edgesConcluded(shares, *why);
  why->say(scored.tell(key, *why)
               .with("limits", scored.sayShares(
                                   scored.allEdges() - (concluded.single() ? concluded : Values{}), limits))
               .with("outcome", scored.sayOutcome(shares, *why)));
}

void examineScoreBound(const View& view, Cell cell, Findings& findings) {
  if (const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings)) {
    examineLimit(*scored, true, findings);
    examineLimit(*scored, false, findings);
  }
}

}  // namespace

Technique scoreBound() { return {"score-bound", 24, Sites::Scores, Needs::Duels, examineScoreBound}; }

}  // namespace dueldoku::techniques
