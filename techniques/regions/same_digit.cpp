// Same digit: a region holds each digit once, so fragments that hold the same digit are separate.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

Cell holderOf(const View& view, Cell member, int digit) {
  return (view.fragment(member) & view.placesOf(digit)).min();
}

void examineSameDigit(const View& view, Cell member, Findings& findings) {
  const CellSet cells = view.fragment(member);
  const CellSet open = view.grid().around(cells) - view.separateFrom(member);
  findings.restsOn({.fragments = view.fragmentDigits(member).empty() ? cells : cells | open});
  for (const int digit : view.fragmentDigits(member)) {
    const CellSet rivals = open & view.fragmentsHolding(digit);
    Explanation* why = rivals.empty() ? nullptr : findings.offer(bordersWith(view, cells, rivals));
    if (why == nullptr) continue;
    CellSet holders;
    Phrase places = say::allOf();
    for (const Fact& border : why->concludes()) {
      for (const Cell end : {border.a, border.b}) {
        const Cell holder = holderOf(view, end, digit);
        if (!holders.has(holder))
          places.add(holder == end ? say::cell(holder)
                                   : say::message("same-digit.with")
                                         .with("cell", say::cell(holder))
                                         .with("other", say::cell(end)));
        holders.add(holder);
        why->citeDigits(holder);
        why->citeJoins(CellSet{end, holder});
      }
    }
    why->show(Mark::Role::Focus, holders);
    why->say(say::message("same-digit").with("digit", digit).with("cells", std::move(places)));
  }
}

}  // namespace

Technique sameDigit() {
  return {"same-digit", 12, Sites::Fragments, Needs::UnknownRegions, examineSameDigit};
}

}  // namespace dueldoku::techniques
