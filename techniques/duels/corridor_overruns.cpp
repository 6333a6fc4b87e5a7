// A corridor that overruns: a fragment that does without one of its ways out may be bound to a corridor. That
// may draw out a run that has to lose or tie, or cut short one that has to win or tie. If the duel could then
// not come out as it must, the fragment takes that way out.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/equal_sums.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

/// The runs of a contest as a corridor would leave them.
struct Runs {
  Runs(const View& view, const Contest& of, const SupposedRegion& region)
      : contest(of), winner(view, of.winner.edge(), region), loser(view, of.loser.edge(), region) {}

  bool changed() const {
    return winner.lengths() != contest.winner.lengths() || loser.lengths() != contest.loser.lengths();
  }
  /// A join that the notes forbid leaves a run no length, which is for other techniques to find.
  bool exist() const { return !winner.lengths().empty() && !loser.lengths().empty(); }
  bool failsByBounds() const {
    return loser.least(loser.shortest()).sum + contest.margin() > winner.most(winner.longest()).sum;
  }
  bool bothLone() const { return winner.longest() == 1 && loser.longest() == 1; }
  bool fails() const {
    return changed() && exist() &&
           (failsByBounds() ||
            (contest.claim == Contest::Claim::Ties && !canTie(RunOptions(loser), RunOptions(winner))));
  }

  const Contest& contest;
  Side winner;
  Side loser;
};

void offerFailure(const View& view, const Corridor& corridor, const Contest& contest, Findings& findings) {
  const Runs runs(view, contest, corridor.region());
  const auto tell = [&](const char* key, Explanation& why) {
    contest.winner.citeLengths(why, Cite::IfNeeded);
    contest.loser.citeLengths(why, Cite::IfNeeded);
    Phrase way = corridor.tell(why);
    return contest.tell(key, why)
        .with("corridor", std::move(way))
        .with("own", runs.loser.name())
        .with("other", runs.winner.name())
        .with("ending", corridor.sayResult(why));
  };
  const bool lone = contest.claim == Contest::Claim::Ties && runs.bothLone();
  if (lone || runs.failsByBounds()) {
    Explanation* why = findings.offer(corridor.conclusion(view), corridor.burden());
    if (why == nullptr) return;
    if (lone) {
      why->relyOn("lone-cells");
      return why->say(tell("corridor-overruns.lone", *why));
    }
    const bool longer = runs.loser.shortest() > contest.loser.shortest();
    Phrase winner = runs.winner.tellMost(*why, runs.winner.longest(), Mark::Role::Run);
    const Side loser = longer ? runs.loser.withLengths({runs.loser.shortest()}) : runs.loser;
    Phrase least = loser.tellLeast(*why, loser.shortest(), Mark::Role::OtherRun);
    return why->say(tell(longer ? "corridor-overruns" : "corridor-overruns.short", *why)
                        .with("start", say::cell((longer ? runs.loser : runs.winner).cell(0)))
                        .with("winner", std::move(winner))
                        .with("long", std::move(least)));
  }
  const RunOptions own(runs.loser);
  const RunOptions other(runs.winner);
  const Mismatch mismatch(own, other);
  if (Explanation* why =
          findings.offer(corridor.conclusion(view), {mismatch.tries(), corridor.burden().extra}))
    why->say(tell("corridor-overruns.tie", *why).with("reason", mismatch.tell(*why)));
}

void examineDuel(const View& view, const Corridor& corridor, Edge edge, Findings& findings) {
  const Duel duel(view, edge);
  for (const Contest& contest : contestsOf(duel)) {
    const auto fails = [&](const SupposedRegion& region) { return Runs(view, contest, region).fails(); };
    if (const std::optional<Corridor> broken = corridor.breaking(view, fails))
      offerFailure(view, *broken, contest, findings);
  }
}

void examineCorridorOverruns(const View& view, Cell member, Findings& findings) {
  const Grid& grid = view.grid();
  for (const Corridor& corridor : corridorsOf(view, member, findings)) {
    const CellSet near = corridor.end.cells() | grid.around(corridor.end.cells());
    for (const Cell cell : near) {
      for (const Cell far :
           (grid.around({cell}) & view.separateFrom(cell)) - (near & CellSet::atMost(cell))) {
        if (view.points({cell, far}) != grid.pointsAt({cell, far}))
          examineDuel(view, corridor, {cell, far}, findings);
      }
    }
  }
}

}  // namespace

Technique corridorOverruns() {
  return {"corridor-overruns", 42, Sites::Fragments, Needs::Duels, examineCorridorOverruns};
}

}  // namespace dueldoku::techniques
