#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

/// A longer corridor is a chain of reasoning, not a pattern that one sees.
constexpr int kLongestCorridor = 3;

/// Each join rests on those before it, so the step argues all up to the last that it keeps. None if that is
/// only the gate.
Facts joinsArguedBy(const Explanation& why, Facts joins) {
  while (!joins.empty() && !why.keepsAny({joins.back()})) joins.pop_back();
  return joins.size() > 1 ? joins : Facts{};
}

}  // namespace

Facts Corridor::conclusion(const View& view) const {
  const CellSet path = end.cells() - start;
  Growth growth(view, start.min());
  const CellSet entrance = view.fragment((growth.exits() & path).min());
  Facts joins;
  for (CellSet next = view.fragment(gate); repeats || joins.empty();) {
    joins.push_back(joinsWith(view, growth.cells(), next & growth.exits()).front());
    growth.take(next.min());
    // The choice is the same while there is one other way out, and the corridor would still be filled.
    const CellSet exits = growth.exits();
    next = fragmentsOf(view, exits - entrance);
    if (growth.needed() < path.size() || next.empty() || next != view.fragment(next.min()) ||
        next.meets(path))
      break;
  }
  return joins;
}

Phrase Corridor::sayResult(Explanation& why) const {
  const View& view = why.view();
  const Facts joins = joinsArguedBy(why, conclusion(view));
  if (joins.size() < 2) return say::message("corridor.result");
  Growth growth(view, start.min());
  const Cell entrance = (growth.exits() & end.cells()).min();
  Phrase reasons = say::anyOf();
  CellSet told = view.grid().around(start) | end.cells();
  for (const Fact& join : joins) told |= view.fragment(join.b);
  for (const Fact& join : std::span(joins).first(joins.size() - 1)) {
    growth.take(join.b);
    told |= growth.explainObstacles(growth.cells(), why, reasons, told);
  }
  return say::message("corridor.result.again")
      .with("gate", sayFragment(view, gate))
      .with("next", say::cell(joins[1].b))
      .with("entrance", sayFragment(view, entrance))
      .with("obstacles", sayObstacles(std::move(reasons)));
}

Phrase Corridor::tell(Explanation& why, CellSet unmentioned) const {
  const View& view = why.view();
  why.citeJoins(start);
  why.citeJoins(view.fragment(gate));
  CellSet taken;
  for (const Fact& join : joinsArguedBy(why, conclusion(view))) taken |= view.fragment(join.b);
  citeSurroundings(why, view, end.cells() | taken);
  why.show(Mark::Role::Focus, start);
  why.show(Mark::Role::Area, end.cells() - start);
  Phrase reasons = say::anyOf();
  Phrase path = say::allOf();
  CellSet told = view.fragment(gate) | end.cells() | unmentioned;
  for (Growth growth(view, start.min()); growth.cells() != end.cells();) {
    told |= growth.explainObstacles(growth.cells(), why, reasons, told);
    const Cell next = (growth.exits() & end.cells()).min();
    path.add(sayFragment(view, next));
    why.citeJoins(view.fragment(next));
    growth.take(next);
  }
  return say::message("corridor")
      .with("gate", sayFragment(view, gate))
      .with("region", say::region(start.min()))
      .with("cells", std::move(path))
      .with(kAside, sayObstacles(std::move(reasons)));
}

std::vector<Corridor> corridorsOf(const View& view, Cell member, Findings& findings) {
  const Growth start(view, member);
  const CellSet exits = start.exits();
  std::vector<Corridor> corridors;
  if (anchorsOf(view, exits).size() != 2) {
    findings.restsOn(start.basis());
    return corridors;
  }
  for (const Cell anchor : anchorsOf(view, exits)) {
    const CellSet gate = view.fragment(anchor);
    Growth growth = start;
    for (int length = 0; length < kLongestCorridor && growth.needed() > 0; ++length) {
      const CellSet ahead = growth.exits() - gate;
      if (ahead.empty() || !ahead.within(view.fragment(ahead.min()))) break;
      growth.take(ahead.min());
      corridors.push_back({start.cells(), (gate & exits).min(), growth});
    }
  }
  return corridors;
}

}  // namespace dueldoku::techniques
