// A tie needs length: both runs lie in one line, so two single cells hold different digits and cannot tie.
// Where one run of a tie is a single cell, the other goes on.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"

namespace dueldoku::techniques {
namespace {

void examineTieNeedsLength(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  if (!duel.tied()) return findings.restsOn(duel.edges());
  for (const Contest& contest : contestsOf(duel)) {
    const Side& other = contest.winner;
    if (contest.loser.longest() > 1 || other.shortest() > 1) continue;
    Explanation* why = other.closed() ? findings.offerContradiction()
                                      : findings.offer({Fact::joined(other.cell(0), other.cell(1))});
    if (why == nullptr) continue;
    contest.loser.citeLongest(*why);
    if (other.closed()) other.citeLongest(*why);
    why->relyOn("lone-cells");
    why->show(Mark::Role::Run, other.first(1));
    why->show(Mark::Role::OtherRun, contest.loser.first(1));
    why->say(contest.tell(other.closed() ? "tie-needs-length.impossible" : "tie-needs-length", *why)
                 .with("single", say::cell(contest.loser.cell(0)))
                 .with("start", say::cell(other.cell(0))));
  }
}

}  // namespace

Technique tieNeedsLength() {
  return {"tie-needs-length", 18, Sites::Edges, Needs::Duels, examineTieNeedsLength, isBorder};
}

}  // namespace dueldoku::techniques
