// Cages that cannot share a region: so many different digits have a least and a most. If the cages and placed
// digits of two neighbouring fragments together make less or more, a border lies between the two.
#include <algorithm>

#include "dueldoku/clues/cages/cage.hpp"
#include "dueldoku/clues/cages/techniques/cages.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// The cells of some fragments whose total is known.
struct Summed {
  Summed(const View& view, CellSet area) {
    for (const Fact& clue : view.clues()) {
      if (clue.clueKind != &kCage || !clue.cells.within(area - cells)) continue;
      cages.push_back(&clue);
      cells |= clue.cells;
      total += clue.values.min();
    }
    for (const Cell cell : area - cells) placed |= view.digit(cell) != 0 ? CellSet{cell} : CellSet{};
    for (const Cell cell : placed) total += view.digit(cell);
    cells |= placed;
  }

  std::vector<const Fact*> cages;
  CellSet placed;
  CellSet cells;
  int total = 0;
};

void tryTogether(const View& view, CellSet own, CellSet other, Findings& findings) {
  const Summed summed(view, own | other);
  const int count = summed.cells.size();
  const bool tooLittle = summed.total < Values::between(1, count).sum();
  const Values digits =
      tooLittle ? Values::between(1, count) : Values::between(view.size() - count + 1, view.size());
  if (count > view.size() || summed.cages.size() < 2 || (!tooLittle && summed.total <= digits.sum())) return;
  Explanation* why = findings.offer(bordersWith(view, own, other));
  if (why == nullptr) return;
  Phrase parts = say::allOf();
  for (const Fact* cage : summed.cages) {
    why->cite(*cage);
    why->show(Mark::Role::Run, cage->cells);
    parts.add(say::message("cage.named").with("total", cage->values.min()).with("cell", say::cell(cage->a)));
  }
  for (const Cell cell : summed.placed) {
    why->citeDigits(cell);
    parts.add(say::message("cage.digit").with("digit", view.digit(cell)).with("cell", say::cell(cell)));
  }
  for (const CellSet cells : {own, other}) why->citeJoins(cells, Cite::IfNeeded);
  why->say(say::message(tooLittle ? "cages-overflow.least" : "cages-overflow.most")
               .with("regions", say::allOf({sayFragment(view, own.min()), sayFragment(view, other.min())}))
               .with("parts", std::move(parts))
               .with("count", count)
               .with("total", summed.total)
               .with("bound", digits.sum()));
}

void examineCagesOverflow(const View& view, Cell cell, Findings& findings) {
  const auto startsHere = [&](const Fact& clue) { return clue.a == cell && clue.clueKind == &kCage; };
  if (std::none_of(view.clues().begin(), view.clues().end(), startsHere)) return findings.restsOn({});
  const CellSet own = view.fragment(cell);
  for (const Cell anchor : anchorsOf(view, view.touching(cell) - view.separateFrom(cell)))
    tryTogether(view, own, view.fragment(anchor), findings);
  findings.restsOn(surroundingsOf(view, own));
}

}  // namespace

Technique cagesOverflow() {
  return {"cages-overflow", 25, Sites::Clues, Needs::UnknownRegions, examineCagesOverflow};
}

}  // namespace dueldoku::techniques
