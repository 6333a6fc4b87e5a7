#include "dueldoku/techniques/regions/corridor.hpp"

namespace dueldoku::techniques {
namespace {

/// A longer corridor is a chain of reasoning, not a pattern that one sees.
constexpr int kLongestCorridor = 3;

}  // namespace

Phrase Corridor::tell(Explanation& why) const {
  const View& view = why.view();
  why.citeJoins(start);
  why.citeJoins(view.fragment(gate));
  citeSurroundings(why, view, end.cells());
  why.show(Mark::Role::Focus, start);
  why.show(Mark::Role::Area, end.cells() - start);
  Phrase reasons = say::anyOf();
  Phrase path = say::allOf();
  CellSet told = view.fragment(gate) | end.cells();
  for (Growth growth(view, start.min()); growth.cells() != end.cells();) {
    growth.explainObstacles(growth.cells(), why, reasons, told);
    told |= fragmentsOf(view, view.grid().around(growth.cells()));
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
