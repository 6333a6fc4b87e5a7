// Score and digit: a cell's digit is part of its run in every one of its duels. A high digit cannot lose to a
// weak neighbour, and a low one cannot beat a strong one. If that keeps the cell's edges from making its
// score, the digit is out, although no single duel forbids it.
#include <algorithm>

#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/scores/score_account.hpp"

namespace dueldoku::techniques {
namespace {

/// Why a duel cannot be a tie, once one side cannot win it.
enum class NoTie { Unknown, Weaker, BothLone };

/// What one edge brings at the best or at the worst, with the digits that are tried.
struct Brought {
  int points;
  /// The length of the shortest run that could no longer be the loser. 0 if the digits make no difference.
  int length = 0;
  NoTie noTie = NoTie::Unknown;
};

/// `own` holds the digits. With `high` they are the cell's highest, and this is the least that it gets.
Brought broughtBy(const Duel& duel, const Side& own, bool high) {
  const Side& weak = high ? duel.far : own;
  const Side& strong = high ? own : duel.far;
  const Brought unlimited{high ? duel.points.min() : duel.points.max()};
  const int most = weak.most(weak.longest()).sum;
  const Values lengths = strong.lengths();
  const auto unbeaten = std::find_if(lengths.begin(), lengths.end(),
                                     [&](int length) { return strong.least(length).sum >= most; });
  if (unbeaten == lengths.end()) return unlimited;
  // As the weak side has them.
  Brought brought{*unbeaten == strong.shortest() ? 0 : *unbeaten - 1, *unbeaten};
  if (duel.border && brought.points == 0) {
    if (weak.longest() == 1 && strong.longest() == 1) brought.noTie = NoTie::BothLone;
    if (strong.least(strong.shortest()).sum > most) brought.noTie = NoTie::Weaker;
    if (brought.noTie != NoTie::Unknown) brought.points = -weak.shortest();
  }
  if (high) brought.points = -brought.points;
  return (high ? brought.points > unlimited.points : brought.points < unlimited.points) ? brought : unlimited;
}

Phrase sayLimit(const Duel& duel, const Side& own, bool high, Explanation& why) {
  const Brought brought = broughtBy(duel, own, high);
  const Side& weak = high ? duel.far : own;
  const Side& strong = high ? own : duel.far;
  weak.citeLengths(why, Cite::IfNeeded);
  strong.citeLengths(why, Cite::IfNeeded);
  const Side unbeaten = brought.length == strong.shortest() ? strong : strong.withLengths({brought.length});
  Phrase least = unbeaten.tellLeast(why, brought.length, Mark::Role::Run);
  Phrase most = weak.tellMost(why, weak.longest(), Mark::Role::OtherRun);
  if (brought.noTie == NoTie::BothLone) why.relyOn("lone-cells");
  constexpr std::array kKeys{"score-and-digit.no-win", "score-and-digit.weaker", "score-and-digit.lone"};
  return say::message(kKeys.at(static_cast<std::size_t>(brought.noTie)))
      .with("duel", duel.border ? say::sentences() : say::message("score-and-digit.open"))
      .with("weak", std::move(most))
      .with("strong", std::move(least));
}

void explainDigits(const ScoredCell& scored, Values digits, bool high, int total, Explanation& why) {
  Phrase limits = say::sentences();
  Phrase list = say::allOf();
  ScoreAccount account{ScoreSheet(scored), why};
  Values others;
  Values joins;
  for (const int edge : scored.allEdges()) {
    const Duel& duel = scored.edges()[edge];
    const Side own = duel.near.supposing(0, digits);
    const Brought brought = duel.joined ? Brought{} : broughtBy(duel, own, high);
    if (duel.joined) joins.add(edge);
    if (brought.length == 0) {
      others.add(edge);
      continue;
    }
    limits.add(say::message(high ? "score-and-digit.at-worst" : "score-and-digit.at-best")
                   .with("reason", sayLimit(duel, own, high, why))
                   .with("cell", say::cell(scored.cell()))
                   .with("other", say::cell(duel.edge().far))
                   .with("points", say::points(brought.points)));
  }
  // Each edge counts by itself here, also beside the other one of its line.
  const Limit limit = high ? Limit::Least : Limit::Most;
  for (const int edge : others - joins) list.add(account.sayBrought({edge}, limit));
  if (!joins.empty()) list.add(account.sayBrought(joins, limit));
  why.citeDigits(scored.cell(), Cite::IfNeeded);
  why.say(scored.tell(high ? "score-and-digit.high" : "score-and-digit.low", why)
              .with("digits", say::anyValue(digits))
              .with("limits", std::move(limits))
              .with("others", others.empty()
                                  ? say::sentences()
                                  : say::message("score-and-digit.others").with("brought", std::move(list)))
              .with("total", say::points(total)));
}

/// Strikes as many of the highest, or the lowest, candidates as fail together.
void tryExtremes(const ScoredCell& scored, bool high, Findings& findings) {
  const Values candidates = scored.view().candidates(scored.cell());
  for (Values digits = candidates; digits.size() > 1;) {
    digits.remove(high ? digits.min() : digits.max());
    int total = 0;
    int limited = 0;
    for (const Duel& duel : scored.edges()) {
      if (duel.joined) continue;
      const Side own = duel.near.supposing(0, digits);
      if (!own.fillable() || !duel.far.fillable()) return;
      const Brought brought = broughtBy(duel, own, high);
      total += brought.points;
      limited += brought.length != 0 ? 1 : 0;
    }
    if (limited == 0 || (high ? total <= scored.score() : total >= scored.score())) continue;
    if (Explanation* why = findings.offer({Fact::digitNot(scored.cell(), digits)}))
      explainDigits(scored, digits, high, total, *why);
    return;
  }
}

void examineScoreAndDigit(const View& view, Cell cell, Findings& findings) {
  const std::optional<ScoredCell> scored = ScoredCell::at(view, cell, findings);
  if (!scored) return;
  Footprint basis = scored->basis();
  for (const Duel& duel : scored->edges()) basis.digits |= duel.cells();
  findings.restsOn(basis);
  tryExtremes(*scored, true, findings);
  tryExtremes(*scored, false, findings);
}

}  // namespace

Technique scoreAndDigit() {
  return {"score-and-digit", 37, Sites::Scores, Needs::Duels, examineScoreAndDigit};
}

}  // namespace dueldoku::techniques
