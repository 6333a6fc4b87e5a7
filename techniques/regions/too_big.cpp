// Too big: two fragments with more than N cells between them cannot be one region.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

void examineTooBig(const View& view, Cell member, Findings& findings) {
  const CellSet cells = view.fragment(member);
  const CellSet open = view.grid().around(cells) - view.separateFrom(member);
  findings.restsOn({.fragments = cells | open});
  for (const Cell other : anchorsOf(view, open)) {
    const CellSet others = view.fragment(other);
    if (others.single() || others.size() > cells.size() || cells.size() + others.size() <= view.size())
      continue;
    if (Explanation* why = findings.offer(bordersWith(view, cells, others))) {
      why->citeJoins(cells);
      why->citeJoins(others);
      why->show(Mark::Role::Focus, cells | others);
      why->say(say::message("too-big")
                   .with("region", say::region(member))
                   .with("other", say::region(other))
                   .with("count", cells.size() + others.size()));
    }
  }
}

}  // namespace

Technique tooBig() { return {"too-big", 14, Sites::Fragments, Needs::UnknownRegions, examineTooBig}; }

}  // namespace dueldoku::techniques
