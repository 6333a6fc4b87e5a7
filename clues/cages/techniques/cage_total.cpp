// Cage total: a complete house adds up to N(N+1)/2. Take away the cages that lie within it and its other
// placed digits, and the remaining cells make up the difference.
#include "dueldoku/clues/cages/cage.hpp"
#include "dueldoku/clues/cages/techniques/cages.hpp"
#include "dueldoku/techniques/digits/houses.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

void examineCageTotal(const View& view, int site, Findings& findings) {
  if (view.clues().empty()) return findings.restsOn({});
  const House house = view.house(site);
  restOnHouse(house, findings);
  if (!house.complete()) return;
  CellSet rest = CellSet::of(house.cells());
  int left = view.grid().houseTotal();
  Facts cages;
  for (const Fact& clue : view.clues()) {
    if (clue.clueKind != &kCage || !clue.cells.within(rest)) continue;
    rest -= clue.cells;
    left -= clue.values.min();
    cages.push_back(clue);
  }
  Facts facts;
  if (!cages.empty() && left > placedSum(view, rest)) narrowTotal(view, rest, {left}, facts);
  Explanation* why = findings.offer(std::move(facts));
  if (why == nullptr) return;
  if (!house.isLine()) why->citeJoins(house.cells());
  why->citeDigits(rest);
  Phrase totals{Phrase::Kind::Plus};
  for (const Fact& cage : cages) {
    why->cite(cage);
    why->show(Mark::Role::Run, cage.cells);
    totals.add(say::number(cage.values.min()));
  }
  why->show(Mark::Role::Area, rest);
  why->say(say::message("cage-total")
               .with("house", sayHouse(view, house))
               .with("total", view.grid().houseTotal())
               .with("totals", std::move(totals))
               .with("cells", say::cellSum(rest))
               .with("left", left));
}

}  // namespace

Technique cageTotal() { return {"cage-total", 30, Sites::Houses, Needs::SmallGrid, examineCageTotal}; }

}  // namespace dueldoku::techniques
