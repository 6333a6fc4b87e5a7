// A run holds a digit: where a line has no place for a digit but in one run, that run is sure to hold it.
// A high digit then raises the run's least sum, and a low one lowers its most. The total is noted where that
// tells against the other run.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

/// Of the sets with these digits that the first cells can hold, the lowest or the highest. It may be empty.
Values extremeSetWith(Values held, const Side& side, int count, bool lowest) {
  Values best;
  const DigitSets sets(side.candidates(count));
  for (const Values set : sets.ofLength(count)) {
    const bool better = lowest ? digitSum(set) < digitSum(best) : digitSum(set) > digitSum(best);
    if (held.within(set) && (best.empty() || better)) best = set;
  }
  return best;
}

/// A loser's least sum is what the winner must reach, and a winner's most is what the loser must keep to.
void offerSumWithDigits(const View& view, const Contest& contest, bool ofLoser, Findings& findings) {
  const Side& side = ofLoser ? contest.loser : contest.winner;
  const Side& other = ofLoser ? contest.winner : contest.loser;
  const int count = ofLoser ? side.shortest() : side.longest();
  const CellSet run = side.first(count);
  const Values held = confinedDigits(view, run);
  if (held.empty() || unplaced(view, run).size() <= held.size()) return;
  const Values best = extremeSetWith(held, side, count, ofLoser);
  const int sum = digitSum(best);
  const bool tells =
      ofLoser ? sum > std::max(side.least(count).sum, other.least(other.shortest()).sum - contest.margin())
              : sum < std::min(side.most(count).sum, other.most(other.longest()).sum + contest.margin());
  if (best.empty() || !tells) return;
  Explanation* why = findings.offer(
      {Fact::sumIn(run, ofLoser ? Values::between(sum, count * view.size()) : Values::between(count, sum))});
  if (why == nullptr) return;
  why->citeDigits(run);
  why->show(Mark::Role::Focus, run);
  side.citeLengths(*why, Cite::IfNeeded);
  other.citeLengths(*why, Cite::IfNeeded);
  const bool plain = digitSum(extremeSetWith(held, side.unpencilled(), count, ofLoser)) == sum;
  why->say(
      contest.tell(ofLoser ? "run-holds-digit.least" : "run-holds-digit.most", *why)
          .with("confined", tellConfined(*why, run, held))
          .with("candidates", plain ? say::sentences() : sayLimitingCandidates(view, unplaced(view, run)))
          .with("total", side.sayTotal(best)));
}

void examineRunHoldsDigit(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  const auto contests = contestsOf(duel);
  if (contests.empty()) return;
  findings.restsOn(duel.edgesAndDigits(view.grid().lineCells(view.grid().lineOf(duel.edge()))));
  for (const Contest& contest : contests) {
    offerSumWithDigits(view, contest, true, findings);
    offerSumWithDigits(view, contest, false, findings);
  }
}

}  // namespace

Technique runHoldsDigit() {
  return {"run-holds-digit", 26, Sites::Edges, Needs::Duels, examineRunHoldsDigit, isBorder};
}

}  // namespace dueldoku::techniques
