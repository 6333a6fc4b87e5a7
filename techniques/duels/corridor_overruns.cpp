// A corridor that overruns: a fragment with two ways out takes one of them. If the corridor beyond one would
// draw out a run until it could no longer lose or tie as it must, it takes the other.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/equal_sums.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

void overrunLoser(const View& view, const Corridor& corridor, const Contest& contest, Findings& findings) {
  const Side& winner = contest.winner;
  const Side loser(view, contest.loser.edge(), corridor.end.cells());
  if (loser.shortest() == contest.loser.shortest()) return;
  const auto tell = [&](const char* key, Explanation& why) {
    contest.loser.citeLengths(why, Cite::IfNeeded);
    return contest.tell(key, why)
        .with("corridor", corridor.tell(why))
        .with("ending", corridor.sayResult(why));
  };
  if (loser.least(loser.shortest()).sum + contest.margin() > winner.most(winner.longest()).sum) {
    Explanation* why = findings.offer(corridor.conclusion(view));
    if (why == nullptr) return;
    winner.citeLongest(*why);
    return why->say(tell("corridor-overruns", *why)
                        .with("start", say::cell(loser.cell(0)))
                        .with("winner", winner.tellMost(*why, winner.longest(), Mark::Role::Run))
                        .with("long", loser.withLengths({loser.shortest()})
                                          .tellLeast(*why, loser.shortest(), Mark::Role::OtherRun)));
  }
  if (contest.claim != Contest::Claim::Ties) return;
  const RunOptions own(loser);
  const RunOptions other(winner);
  if (canTie(own, other)) return;
  const Mismatch mismatch(own, other);
  if (Explanation* why = findings.offer(corridor.conclusion(view), {mismatch.tries()})) {
    why->say(tell("corridor-overruns.tie", *why)
                 .with("own", loser.name())
                 .with("other", winner.name())
                 .with("reason", mismatch.tell(*why)));
  }
}

void examineCorridorOverruns(const View& view, Cell member, Findings& findings) {
  for (const Corridor& corridor : corridorsOf(view, member, findings)) {
    for (const Cell cell : corridor.end.cells()) {
      for (const Cell far : view.grid().around({cell}) & view.separateFrom(cell)) {
        const Duel duel(view, {cell, far});
        for (const Contest& contest : contestsOf(duel)) {
          if (contest.loser.cell(0) == cell) overrunLoser(view, corridor, contest, findings);
        }
      }
    }
  }
}

}  // namespace

Technique corridorOverruns() {
  return {"corridor-overruns", 42, Sites::Fragments, Needs::Duels, examineCorridorOverruns};
}

}  // namespace dueldoku::techniques
