// Score parity: a score is odd exactly when an odd number of the cell's edges bring odd points. When all
// edges but one have a known parity, whatever their values, the last one's follows.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/parity.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

void examineScoreParity(const View& view, Cell cell, Findings& findings) {
  const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings);
  if (!scored) return;
  Values known;
  int oddEdges = 0;
  for (const int edge : scored->allEdges()) {
    if (const std::optional<int> parity = parityOf(scored->offer(edge))) {
      known.add(edge);
      oddEdges += *parity;
    }
  }
  const Values open = scored->allEdges() - known;
  const int lacking = scored->score() - oddEdges;
  if (open.size() > 1 || (open.empty() && lacking % 2 == 0)) return;
  ScoredCell::Shares shares = scored->offers();
  if (!open.empty()) shares.at(open.min()) = withParityOf(lacking);
  Explanation* why = open.empty() ? findings.offerContradiction() : findings.offer(scored->conclude(shares));
  if (why != nullptr) explainScore(*scored, {Inference::Rule::Parity}, *why);
}

}  // namespace

Technique scoreParity() { return {"score-parity", 26, Sites::Scores, Needs::Duels, examineScoreParity}; }

}  // namespace dueldoku::techniques
