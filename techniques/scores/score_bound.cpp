// Score bound: an edge must bring what the cell's other edges, at their most, still lack of its score. It
// can bring no more than they, at their least, leave over. Two edges in one line cannot both cost their
// most, since a cell that loses at both is lone there.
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

void examineLines(const ScoredCell& scored, Findings& findings) {
  constexpr Burden kForLines{.extra = 3};
  // What the two edges of a line, at their least, bring more than each does by itself.
  const auto saving = [&](int edge) {
    const int behind = scored.opposite(edge);
    if (behind < 0) return 0;
    const auto [one, other] = std::pair(scored.offer(edge), scored.offer(behind));
    return leastInLine(one, other) - one.min() - other.min();
  };
  int slack = scored.score();
  int saved = 0;
  for (const int edge : scored.allEdges()) {
    slack -= scored.offer(edge).min();
    saved += scored.opposite(edge) > edge ? saving(edge) : 0;
  }
  if (saved == 0 || slack < 0) return;
  ScoredCell::Shares shares;
  for (const int edge : scored.allEdges())
    shares.at(edge) = Points::atMost(scored.offer(edge).min() + slack - saved + saving(edge));
  if (Explanation* why = slack < saved ? findings.offerContradiction(kForLines)
                                       : findings.offer(scored.conclude(shares), kForLines))
    explainScore(scored, {Inference::Rule::AtMost}, *why);
}

void examineScoreBound(const View& view, Cell cell, Findings& findings) {
  if (const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings)) {
    examineLimit(*scored, true, findings);
    examineLimit(*scored, false, findings);
    examineLines(*scored, findings);
  }
}

}  // namespace

Technique scoreBound() { return {"score-bound", 24, Sites::Scores, Needs::Duels, examineScoreBound}; }

}  // namespace dueldoku::techniques
