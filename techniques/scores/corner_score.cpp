// Corner score: no cell is a region by itself, so a corner has at most one border. Its whole score comes
// from that one duel, and its other edge is joined.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"
#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {
namespace {

void explainCorner(const ScoredCell& scored, Explanation& why) {
  explainScore(scored, {Inference::Rule::Corner, Inference::Rule::Remainder, Inference::Rule::WalledIn}, why);
}

void examineCornerScore(const View& view, Cell cell, Findings& findings) {
  const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings);
  if (!scored || scored->edgeCount() != 2) return;
  const int score = scored->score();
  Values able;
  for (const int edge : {0, 1}) {
    if (scored->offer(edge).has(score) && scored->offer(1 - edge).has(0)) able.add(edge);
  }
  if (able.empty()) {
    if (Explanation* why = findings.offerContradiction()) explainCorner(*scored, *why);
    return;
  }
  ScoredCell::Shares shares{Points{0, score}, Points{0, score}};
  const bool settled = able.single() && score != 0;
  const int other = 1 - able.min();
  if (settled) shares.at(able.min()) = {score};
  Facts facts = scored->conclude(shares);
  if (settled) facts.push_back(Fact::joined(cell, scored->edges()[other].edge().far));
  for (const Duel& duel : scored->edges()) {
    if (score != 0 && !settled) facts.push_back(Fact::noTie(duel.edge()));
  }
  if (Explanation* why = findings.offer(std::move(facts))) explainCorner(*scored, *why);
}

}  // namespace

Technique cornerScore() { return {"corner-score", 18, Sites::Scores, Needs::Duels, examineCornerScore}; }

}  // namespace dueldoku::techniques
