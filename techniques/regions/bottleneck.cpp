// Bottleneck: a region has N cells and every digit. If without some cell it could not reach enough cells,
// or any place for a digit that it lacks, then it takes that cell.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// A digit is one more thing to keep track of than a count of cells.
constexpr Burden kForDigit{.extra = 6};

/// Whether the growth has all the cells and digits that it needs within `reach`.
bool suffices(const View& view, const Growth& growth, CellSet reach) {
  for (const int digit : growth.missingDigits()) {
    if (!view.placesOf(digit).meets(growth.cells() | reach)) return false;
  }
  return reach.size() >= growth.needed();
}

void offerNeck(const View& view, const Growth& growth, CellSet neck, CellSet rest, Findings& findings) {
  const Facts joins = joinsWith(view, growth.cells() | rest, neck);
  const Cell gate = joins.front().b;
  const auto explain = [&](const char* key, Explanation& why) {
    return say::message(key)
        .with("region", say::region(growth.cells().min()))
        .with("cell", say::cell(gate))
        .with("needed", growth.needed())
        .with("obstacles", explainReach(why, view, growth, rest, neck));
  };
  const Facts taken = joinsWith(view, growth.cells(), {gate});
  if (rest.size() < growth.needed()) {
    if (Explanation* why = findings.offer(taken))
      why->say(explain("bottleneck", *why).with("count", rest.size()));
    return;
  }
  for (const int digit : growth.missingDigits()) {
    if (view.placesOf(digit).meets(growth.cells() | rest)) continue;
    if (Explanation* why = findings.offer(taken, kForDigit))
      why->say(explain("bottleneck.digit", *why).with("digit", digit));
  }
}

void examine(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  if (growth.needed() <= 0) return findings.restsOn({}, growth.cells());
  // A bottleneck lies within any part of the reach that suffices, so the nearest such part is enough.
  CellSet near = growth.reachFrom(growth.cells(), {}, growth.needed());
  if (!suffices(view, growth, near)) near = growth.reach();
  CellSet seen = near;
  for (const Cell anchor : suffices(view, growth, near) ? anchorsOf(view, near) : CellSet{}) {
    const CellSet neck = view.fragment(anchor);
    CellSet rest = growth.reachFrom(growth.cells(), neck, growth.needed());
    if (!suffices(view, growth, rest)) rest = growth.reach(neck);
    seen |= rest;
    if (!suffices(view, growth, rest)) offerNeck(view, growth, neck, rest, findings);
  }
  restOnSurroundings(view, growth.cells() | seen, findings);
}

}  // namespace

Technique bottleneck() { return {"bottleneck", 26, Sites::Fragments, Needs::UnknownRegions, examine}; }

}  // namespace dueldoku::techniques
