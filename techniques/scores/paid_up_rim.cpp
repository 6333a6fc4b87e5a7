// The paid-up rim cell: if one border brings a rim cell its whole score, its other two edges add up to 0.
// A win and a loss there would be two more borders and wall the cell in, so both edges bring 0.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"

namespace dueldoku::techniques {
namespace {

void examinePaidUpRim(const View& view, Cell cell, Findings& findings) {
  if (view.grid().around({cell}).size() != 3) return findings.restsOn({});
  const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings);
  for (const int paying : scored ? scored->allEdges() : Values{}) {
    if (!scored->edges()[paying].border || scored->offer(paying) != Points{scored->score()}) continue;
    ScoredCell::Shares shares = scored->offers();
    for (const int edge : scored->allEdges().without(paying)) {
      if (!shares.at(edge).has(0)) return;
      shares.at(edge) = {0};
    }
    if (Explanation* why = findings.offer(scored->conclude(shares)))
      explainScore(*scored, {Inference::Rule::PaidUp}, *why);
  }
}

}  // namespace

Technique paidUpRim() { return {"paid-up-rim", 25, Sites::Scores, Needs::Duels, examinePaidUpRim}; }

}  // namespace dueldoku::techniques
