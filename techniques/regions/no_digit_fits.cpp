// No digit fits: a region holds no digit twice, so a cell whose candidates are all placed in a fragment
// lies outside that fragment's region.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

void examineNoDigitFits(const View& view, Cell member, Findings& findings) {
  const CellSet cells = view.fragment(member);
  const Values held = view.fragmentDigits(member);
  const CellSet open = view.grid().around(cells) - view.separateFrom(member);
  findings.restsOn(held.empty() ? Footprint{.fragments = cells} : surroundingsOf(view, cells));
  for (const Cell cell : held.empty() ? CellSet{} : fragmentsOf(view, open)) {
    const Values candidates = view.candidates(cell);
    if (!candidates.within(held)) continue;
    Explanation* why = findings.offer(bordersWith(view, cells, view.fragment(cell)));
    if (why == nullptr) continue;
    const Fact border = why->concludes().front();
    CellSet holders;
    for (const int digit : candidates) holders |= cells & view.placesOf(digit);
    why->citeDigits(cell);
    why->citeDigits(holders);
    why->citeJoins(holders.with(border.a));
    why->citeJoins(CellSet{cell, border.b});
    why->show(Mark::Role::Focus, holders);
    why->show(Mark::Role::Blocked, CellSet{cell});
    why->say(say::message("no-digit-fits")
                 .with("cell", say::cell(cell))
                 .with("digits", say::anyValue(candidates))
                 .with("region", say::region(member)));
  }
}

}  // namespace

Technique noDigitFits() {
  return {"no-digit-fits", 20, Sites::Fragments, Needs::UnknownRegions, examineNoDigitFits};
}

}  // namespace dueldoku::techniques
