// Bottleneck, and bottleneck for a digit: a region has N cells and every digit. If without some cell it could
// not reach enough cells, or any place for a digit that it lacks, then it takes that cell.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

/// A fragment that the growth cannot do without, and all that it reaches otherwise.
struct Neck {
  CellSet cells;
  CellSet rest;
};

/// Offers that the growth takes the neck, and the cells that it has to pass on the way there.
void offerNeck(const View& view, const Growth& growth, const Neck& neck, CellSet way, Phrase words,
               Findings& findings) {
  const Facts joins = joinsWith(view, growth.cells(), neck.cells | way);
  Explanation* why = findings.offer(joins);
  if (why == nullptr) return;
  why->citeJoins(neck.cells);
  why->show(Mark::Role::Run, neck.cells);
  Phrase passed = say::allOf();
  Cell entry = neck.cells.min();
  for (const Fact& join : joins) {
    if (neck.cells.has(join.b)) entry = join.b;
    if (way.has(join.b)) passed.add(sayFragment(view, join.b));
  }
  why->say(std::move(words)
               .with("region", say::region(growth.cells().min()))
               .with("neck", sayFragment(view, entry))
               .with("needed", say::message("count.cells").with("count", growth.needed()))
               .with("cells", say::area(view.grid(), neck.rest))
               .with("way", std::move(passed))
               .with(kAside, explainReach(*why, view, growth, neck.rest, neck.cells)));
}

/// The nearest necks come first, so that no step goes further than it is asked to.
void offerNecks(const View& view, const Growth& growth, std::vector<Neck> necks, Findings& findings) {
  std::stable_sort(necks.begin(), necks.end(),
                   [](const Neck& a, const Neck& b) { return a.rest.size() < b.rest.size(); });
  for (const Neck& neck : necks) {
    CellSet way;
    for (const Neck& nearer : necks) {
      if (neck.rest.meets(nearer.cells) && !nearer.rest.meets(neck.cells)) way |= nearer.cells;
    }
    offerNeck(view, growth, neck, way, say::message(way.empty() ? "bottleneck" : "bottleneck.corridor"),
              findings);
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
  std::vector<Neck> necks;
  CellSet seen = near;
  CellSet suspects = near.size() >= growth.needed() ? near : CellSet{};
  for (const Cell anchor : anchorsOf(view, suspects)) {
    // Nothing lies behind a fragment that was reached last.
    const bool spare = !inner.has(anchor) && near.size() - view.fragmentSize(anchor) >= growth.needed();
    if (spare || !suspects.has(anchor)) continue;
    const CellSet rest = growth.reachFrom(growth.cells(), view.fragment(anchor), growth.needed());
    seen |= rest;
    if (rest.size() >= growth.needed()) suspects &= rest;
    if (rest.size() < growth.needed()) necks.push_back({view.fragment(anchor), rest});
  }
  offerNecks(view, growth, std::move(necks), findings);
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
      offerNeck(view, growth, {neck, rest}, {}, say::message("bottleneck.digit").with("digit", digit),
                findings);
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
