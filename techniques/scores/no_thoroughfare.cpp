// No thoroughfare: joined edges are worth 0, so many a score forbids a region to pass through its cell. A
// fragment with two ways out, one of them a corridor through such a cell, takes the other.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

void examineScore(const View& view, const Corridor& corridor, Cell cell, int score, Findings& findings) {
  std::vector<Duel> duels;
  Points totals{0};
  for (const Cell far : view.grid().around({cell})) {
    totals = sumsOf(totals, duels.emplace_back(view, Edge{cell, far}, corridor.end.cells()).points);
  }
  Explanation* why =
      totals.has(score) || totals.empty() ? nullptr : findings.offer(corridor.conclusion(view));
  if (why == nullptr) return;
  why->cite(Fact::score(cell, score));
  Phrase offers = say::allOf();
  for (const Duel& duel : duels) {
    Duel(view, duel.edge()).citePoints(*why);
    offers.add(say::message("share")
                   .with("points", say::anyPoints(duel.points))
                   .with("side", say::direction(view.grid().direction(duel.edge()))));
  }
  why->say(say::message("no-thoroughfare")
               .with("corridor", corridor.tell(*why))
               .with("cell", say::cell(cell))
               .with("score", say::points(score))
               .with("offers", std::move(offers)));
}

void examineNoThoroughfare(const View& view, Cell member, Findings& findings) {
  for (const Corridor& corridor : corridorsOf(view, member, findings)) {
    for (const Cell cell : corridor.end.cells()) {
      if (const std::optional<int> score = view.score(cell))
        examineScore(view, corridor, cell, *score, findings);
    }
  }
}

}  // namespace

Technique noThoroughfare() {
  return {"no-thoroughfare", 40, Sites::Fragments, Needs::Duels, examineNoThoroughfare};
}

}  // namespace dueldoku::techniques
