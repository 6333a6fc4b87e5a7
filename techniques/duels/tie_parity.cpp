// Tie parity: the two runs of a tie have an even total, so the rest of their line has the parity of the
// line's total. That fixes the parity of a last empty cell there, and rules out a run length that would
// leave a rest of the wrong parity.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

Phrase explainParity(const char* key, const View& view, const Contest& tie, CellSet rest, Explanation& why) {
  const Grid& grid = view.grid();
  tie.winner.citeLengths(why, Cite::Always);
  tie.loser.citeLengths(why, Cite::Always);
  for (const Cell cell : rest - unplaced(view, rest)) why.citeDigits(cell);
  why.show(Mark::Role::Run, tie.winner.first(tie.winner.shortest()));
  why.show(Mark::Role::OtherRun, tie.loser.first(tie.loser.shortest()));
  why.show(Mark::Role::Area, rest);
  const CellSet placed = rest - unplaced(view, rest);
  Phrase besides = say::message("tie-parity.placed")
                       .with("cells", say::cellSum(placed))
                       .with("sum", placedSum(view, placed));
  return tie.tell(key, why)
      .with("own", tie.winner.name())
      .with("other", tie.loser.name())
      .with("line", say::line(grid, grid.lineOf(tie.winner.edge())))
      .with("total", grid.houseTotal())
      .with("besides", placed.empty() ? say::sentences() : std::move(besides));
}

void examineEvenTotal(const View& view, const Contest& tie, Findings& findings) {
  const Side& side = tie.winner;
  const CellSet others =
      view.grid().lineCells(view.grid().lineOf(side.edge())) - tie.loser.first(tie.loser.shortest());
  const auto mustBeOdd = [&](CellSet rest) {
    return (view.grid().houseTotal() - placedSum(view, rest)) % 2 != 0;
  };
  if (const CellSet rest = others - side.first(side.shortest());
      side.closed() && unplaced(view, rest).single()) {
    const Values wrong = view.grid().digits() & (mustBeOdd(rest) ? kEvenValues : kEvenValues.shifted(1));
    if (Explanation* why = findings.offer({Fact::digitNot(unplaced(view, rest).min(), wrong)})) {
      why->say(explainParity(mustBeOdd(rest) ? "tie-parity.odd" : "tie-parity.even", view, tie, rest, *why)
                   .with("cell", say::cell(unplaced(view, rest).min())));
    }
  }
  for (const int length : side.lengths()) {
    const CellSet rest = others - side.first(length);
    if (!unplaced(view, rest).empty() || !mustBeOdd(rest)) continue;
    Facts facts;
    if (!side.closed()) side.concludeLengths(side.lengths().without(length), facts);
    if (Explanation* why = side.closed() ? findings.offerContradiction() : findings.offer(std::move(facts))) {
      why->say(
          explainParity(side.closed() ? "tie-parity.impossible" : "tie-parity.length", view, tie, rest, *why)
              .with("cell", say::cell(side.cell(length - 1)))
              .with("left", view.grid().houseTotal() - placedSum(view, rest)));
    }
  }
}

void examineTieParity(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  if (!duel.tied()) return findings.restsOn(duel.edges());
  findings.restsOn(duel.edgesAndDigits(view.grid().lineCells(view.grid().lineOf(duel.edge()))));
  for (const Contest& tie : contestsOf(duel)) {
    if (tie.loser.closed()) examineEvenTotal(view, tie, findings);
  }
}

}  // namespace

Technique tieParity() { return {"tie-parity", 26, Sites::Edges, Needs::Duels, examineTieParity, isBorder}; }

}  // namespace dueldoku::techniques
