// Region total: a complete region adds up to N(N+1)/2, like a line. Take away its placed digits and the
// runs whose totals the duels have narrowed, and the other cells make up the difference.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

void examineRegionTotal(const View& view, Cell member, Findings& findings) {
  const CellSet region = view.fragment(member);
  findings.restsOn({.digits = region, .fragments = region});
  if (region.size() != view.size()) return;
  CellSet rest = region;
  Values counted{0};
  Facts parts;
  for (const Fact& sum : view.sums()) {
    if (!sum.cells.within(rest) || unplaced(view, sum.cells).size() < 2) continue;
    rest -= sum.cells;
    counted = sumsOf(counted, totalsOf(view, sum.cells));
    parts.push_back(sum);
  }
  const CellSet open = unplaced(view, rest);
  if (parts.empty() || open.empty() || open.size() > kMostInTotal) return;
  const int left = view.grid().houseTotal() - placedSum(view, rest);
  Values totals;
  for (const int sum : counted) totals.add(left - sum);
  const Values remainders = totals;
  totals &= view.totals(open);
  Facts facts;
  if (!totals.empty()) narrowTotal(view, open, totals, facts);
  Explanation* why = findings.offer(std::move(facts));
  if (why == nullptr) return;
  why->citeJoins(region);
  Phrase known = say::allOf();
  for (const Fact& part : parts) {
    why->cite(part);
    why->citeDigits(part.cells);
    why->show(Mark::Role::Run, part.cells);
    known.add(say::message("region-total.part")
                  .with("cells", say::cellSum(part.cells))
                  .with("source", saySumSource(part.cells))
                  .with("totals", say::anyValue(totalsOf(view, part.cells))));
  }
  why->citeDigits(rest);
  why->citeTotal(open);
  if (rest != open)
    known.add(say::message("region-total.placed").with("sum", say::total(placedDigits(view, rest))));
  why->show(Mark::Role::Area, rest);
  why->say(say::message("region-total")
               .with("region", say::region(member))
               .with("total", view.grid().houseTotal())
               .with("parts", std::move(known))
               .with("left", say::anyValue(remainders))
               .with("open", say::cellSum(open)));
}

}  // namespace

Technique regionTotal() { return {"region-total", 38, Sites::Fragments, Needs::Duels, examineRegionTotal}; }

}  // namespace dueldoku::techniques
