// Score remainder: a score is the sum of the points at a cell's edges, so when all but one are known the
// last is the difference.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

void examineScoreRemainder(const View& view, Cell cell, Findings& findings) {
  const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings, LoneCells::AwaitNotes);
  if (!scored) return;
  Values open;
  int remainder = scored->score();
  for (const int edge : scored->allEdges()) {
    if (scored->offer(edge).single()) {
      remainder -= scored->offer(edge).min();
    } else {
      open.add(edge);
    }
  }
  if (open.size() > 1 || (open.empty() && remainder == 0)) return;
  const bool fits = !open.empty() && scored->offer(open.min()).has(remainder);
  ScoredCell::Shares shares = scored->offers();
  if (fits) shares.at(open.min()) = {remainder};
  if (Explanation* why = fits ? findings.offer(scored->conclude(shares)) : findings.offerContradiction())
    explainScore(*scored, {Inference::Rule::Remainder}, *why);
}

}  // namespace

Technique scoreRemainder() {
  return {"score-remainder", 17, Sites::Scores, Needs::Duels, examineScoreRemainder};
}

}  // namespace dueldoku::techniques
