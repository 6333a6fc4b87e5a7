// Tie misfit: try one digit in a cell of a tie, or one length for a run. If none of the few sums that this
// leaves can be matched by the other run with different digits, that digit or length is out.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/equal_sums.hpp"
#include "dueldoku/techniques/duels/line_memo.hpp"

namespace dueldoku::techniques {
namespace {

struct TieTrial {
  const Contest& contest;
  const RunOptions& other;
  Findings& findings;

  /// Offers `concludes` if the winner's side cannot tie with these options.
  bool offer(const RunOptions& options, Facts concludes, Phrase supposition) const {
    if (canTie(options, other)) return false;
    const Mismatch mismatch(options, other);
    if (Explanation* why = findings.offer(std::move(concludes), {mismatch.tries()})) {
      why->say(contest.tell("tie-misfit", *why)
                   .with("own", contest.winner.name())
                   .with("other", contest.loser.name())
                   .with("supposition", std::move(supposition))
                   .with("reason", mismatch.tell(*why)));
    }
    return true;
  }
};

void tryTiedDigits(const TieTrial& trial, int index) {
  const Side& side = trial.contest.winner;
  const Cell cell = side.cell(index);
  const auto misfits = [&](Values digits) {
    return trial.offer(
        RunOptions(side.supposing(index, digits)), {Fact::digitNot(cell, digits)},
        say::message("with.digit").with("cell", say::cell(cell)).with("digits", say::anyValue(digits)));
  };
  const Values candidates = side.candidates(index + 1).back();
  Values out;
  for (const int digit : candidates.single() ? Values{} : candidates) {
    if (misfits({digit})) out.add(digit);
  }
  if (out.size() > 1) misfits(out);
}

void tryTiedLengths(const TieTrial& trial) {
  const Side& side = trial.contest.winner;
  if (side.closed()) return;
  const Edge end = side.edgeAfter(side.shortest());
  trial.offer(RunOptions(side, {side.shortest()}), {Fact::joined(end.near, end.far)}, side.sayEnding());
  trial.offer(RunOptions(side, side.lengths().without(side.shortest())), {Fact::separate(end.near, end.far)},
              side.sayGoingOn());
}

void examineTieMisfit(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  if (!duel.tied()) return findings.restsOn(duel.edges());
  for (const Contest& contest : contestsOf(duel)) {
    const RunOptions other(contest.loser);
    const TieTrial trial{contest, other, findings};
    tryTiedLengths(trial);
    for (int index = 0; index < contest.winner.shortest(); ++index) tryTiedDigits(trial, index);
  }
}

}  // namespace

Technique tieMisfit() {
  return rememberingLines({"tie-misfit", 32, Sites::Edges, Needs::Duels, examineTieMisfit, isBorder});
}

}  // namespace dueldoku::techniques
