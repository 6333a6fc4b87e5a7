// One way out: a region is connected and has N cells, so a smaller fragment takes one of its neighbours.
// If only one can be taken it takes that, and again for as long as there is no choice.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// Whether the growth is short of cells and its exits all lead into one fragment.
bool isForced(const View& view, const Growth& growth, CellSet exits) {
  return growth.needed() > 0 && !exits.empty() && exits.within(view.fragment(exits.min()));
}

void explainWayOut(const View& view, Cell member, Explanation& why) {
  Growth growth(view, member);
  why.citeJoins(growth.cells());
  why.show(Mark::Role::Focus, growth.cells());
  CellSet taken;
  for (const Fact& join : why.concludes()) {
    if (!join.isContradiction()) taken |= view.fragment(join.b);
  }
  Phrase reasons = say::anyOf();
  CellSet told;
  Phrase way = say::allOf();
  int stages = 0;
  for (; stages == 0 || !taken.within(growth.cells()); ++stages) {
    const CellSet exits = growth.exits();
    citeSurroundings(why, view, growth.cells());
    const CellSet ahead = fragmentsOf(view, exits);
    told |= growth.explainObstacles(growth.cells(), why, reasons, told | ahead);
    if (exits.empty()) continue;
    way.add(view.fragment(exits.min()).single() ? say::cell(exits.min()) : say::region(exits.min()));
    growth.take(exits.min());
  }
  const char* key = stages > 1 ? "one-way-out.corridor" : "one-way-out";
  if (stages == 1 && Growth(view, member).exits().size() > 1) key = "one-way-out.one-fragment";
  why.say(say::message(taken.empty() ? "one-way-out.none" : key)
              .with("region", say::region(member))
              .with("other", say::region(taken.empty() ? member : taken.min()))
              .with("way", std::move(way))
              .with(kAside, sayObstacles(std::move(reasons))));
}

void examineOneWayOut(const View& view, Cell member, Findings& findings) {
  Growth growth(view, member);
  CellSet exits = growth.exits();
  Facts joins;
  if (growth.needed() > 0 && exits.empty()) joins.push_back(Fact::contradiction());
  // Several exits into one fragment need words of their own, so they are a step by themselves.
  for (bool narrow = true; narrow && isForced(view, growth, exits) && (joins.empty() || exits.single());
       exits = growth.exits()) {
    narrow = exits.single();
    joins.push_back(joinsWith(view, growth.cells(), {exits.min()}).front());
    growth.take(exits.min());
  }
  findings.restsOn(growth.basis());
  if (Explanation* why = findings.offer(std::move(joins))) explainWayOut(view, member, *why);
}

}  // namespace

Technique oneWayOut() {
  return {"one-way-out", 13, Sites::Fragments, Needs::UnknownRegions, examineOneWayOut};
}

}  // namespace dueldoku::techniques
