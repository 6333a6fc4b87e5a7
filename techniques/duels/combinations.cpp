// Tie combinations and duel combinations: list the lengths and digits with which a duel comes out as noted,
// as one lists a cage in Killer Sudoku. The solution is one of them, so what they share is true.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/fillings.hpp"
#include "dueldoku/techniques/duels/line_memo.hpp"

namespace dueldoku::techniques {
namespace {

/// More than any duel of a 9x9 has, so that none is passed over.
constexpr int kEveryFilling = 20000;

void examineTie(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  if (!duel.tied()) return findings.restsOn(duel.edges());
  findings.restsOn(duel.edgesAndDigits(view.grid().lineCells(view.grid().lineOf(duel.edge()))));
  Fillings(view, std::span(&duel, 1), false, kEveryFilling).offer("combinations", findings);
}

void examineOther(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  const Points anyWinOrLoss = duel.far.asWins() | duel.near.asWins().negated();
  if (!duel.border || duel.tied() || duel.points.empty()) return findings.restsOn(duel.edges());
  findings.restsOn(duel.edgesAndDigits(view.grid().lineCells(view.grid().lineOf(duel.edge()))));
  // Where one side is known not to lose, the best case finds all that a long list would.
  const bool onlyIfShort =
      anyWinOrLoss.within(duel.points) || duel.points.min() >= 0 || duel.points.max() <= 0;
  Fillings(view, std::span(&duel, 1), false, onlyIfShort ? kMostListed : kEveryFilling)
      .offer("combinations", findings);
}

}  // namespace

Technique tieCombinations() {
  return rememberingLines({"tie-combinations", 26, Sites::Edges, Needs::Duels, examineTie, isBorder});
}
Technique duelCombinations() {
  return rememberingLines({"duel-combinations", 32, Sites::Edges, Needs::Duels, examineOther, isBorder});
}

}  // namespace dueldoku::techniques
