// Score bound: an edge must bring what the cell's other edges, at their most, still lack of its score. It
// can bring no more than they, at their least, leave over.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

void examineLimit(const ScoredCell& scored, bool most, Findings& findings) {
  const auto limitOf = [&](int edge) { return most ? scored.offer(edge).max() : scored.offer(edge).min(); };
  int total = 0;
  for (const int edge : scored.allEdges()) total += limitOf(edge);
  const int slack = most ? total - scored.score() : scored.score() - total;
  ScoredCell::Shares shares;
  for (const int edge : scored.allEdges())
    shares.at(edge) = most ? Points::atLeast(limitOf(edge) - slack) : Points::atMost(limitOf(edge) + slack);
  if (Explanation* why = slack < 0 ? findings.offerContradiction() : findings.offer(scored.conclude(shares)))
    explainScore(scored, {most ? Inference::Rule::AtLeast : Inference::Rule::AtMost}, *why);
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
