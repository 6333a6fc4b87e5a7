// Bottleneck, and bottleneck for a digit: a region has N cells and every digit. If without some cell it could
// not reach enough cells, or any place for a digit that it lacks, then it takes that cell.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// Offers that the growth takes the neck. `finish` adds the message's last argument.
template <class Finish>
void offerNeck(const View& view, const Growth& growth, CellSet neck, CellSet rest, const char* key,
               Findings& findings, Finish finish) {
  const Facts join = joinsWith(view, growth.cells(), neck);
  if (Explanation* why = findings.offer(join)) {
    why->citeJoins(neck);
    why->show(Mark::Role::Run, neck);
    why->say(finish(say::message(key)
                        .with("region", say::region(growth.cells().min()))
                        .with("neck", sayFragment(view, join.front().b))
                        .with("needed", growth.needed())
                        .with(kAside, explainReach(*why, view, growth, rest, neck))));
  }
}

void examineRoom(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  // A bottleneck lies within any part of the reach that is large enough, so the nearest such part will do.
  CellSet inner;
  const CellSet near = growth.reachUntil(growth.cells(), {}, [&](CellSet reached) {
    if (reached.size() < growth.needed()) inner = reached;
    return inner != reached;
  });
  CellSet seen = near;
  CellSet suspects = near.size() >= growth.needed() ? near : CellSet{};
  for (const Cell anchor : anchorsOf(view, suspects)) {
    // Nothing lies behind a fragment that was reached last.
    const bool spare = !inner.has(anchor) && near.size() - view.fragmentSize(anchor) >= growth.needed();
    if (spare || !suspects.has(anchor)) continue;
    const CellSet rest = growth.reachFrom(growth.cells(), view.fragment(anchor), growth.needed());
    seen |= rest;
    if (rest.size() >= growth.needed()) suspects &= rest;
    if (rest.size() >= growth.needed()) continue;
    offerNeck(view, growth, view.fragment(anchor), rest, "bottleneck", findings,
              [&](Phrase phrase) { return std::move(phrase).with("count", rest.size()); });
  }
  findings.restsOn(growth.basis(seen));
}

void examineDigits(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  const auto beyond = [&](CellSet reach, Values digits) {
    for (const int digit : digits) {
      if (view.placesOf(digit).meets(reach)) digits.remove(digit);
    }
    return digits;
  };
  const Values sought = beyond(growth.cells(), growth.missingDigits());
  const auto hasAll = [&](CellSet reach) { return beyond(reach, sought).empty(); };
  // As above, the nearest part that has every digit will do.
  const CellSet near = sought.empty() ? CellSet{} : growth.reachUntil(growth.cells(), {}, hasAll);
  CellSet seen = near;
  CellSet suspects = hasAll(near) ? near : CellSet{};
  for (const Cell anchor : anchorsOf(view, suspects)) {
    if (!suspects.has(anchor)) continue;
    const CellSet neck = view.fragment(anchor);
    const CellSet rest = growth.reachUntil(growth.cells(), neck, hasAll);
    seen |= rest;
    if (hasAll(rest)) suspects &= rest;
    for (const int digit : beyond(rest, sought)) {
      offerNeck(view, growth, neck, rest, "bottleneck.digit", findings,
                [&](Phrase phrase) { return std::move(phrase).with("digit", digit); });
    }
  }
  findings.restsOn(surroundingsOf(view, growth.cells() | seen));
}

}  // namespace

Technique bottleneck() { return {"bottleneck", 26, Sites::Fragments, Needs::UnknownRegions, examineRoom}; }
Technique digitBottleneck() {
  return {"digit-bottleneck", 32, Sites::Fragments, Needs::UnknownRegions, examineDigits};
}

}  // namespace dueldoku::techniques
