// Full region: a region has exactly N cells, so a fragment that has them is bordered all round, and one
// with more is a contradiction.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

void examineFullRegion(const View& view, Cell member, Findings& findings) {
  const CellSet cells = view.fragment(member);
  findings.restsOn({.fragments = cells});
  if (cells.size() < view.size()) return;
  const bool overfull = cells.size() > view.size();
  Explanation* why = overfull ? findings.offerContradiction()
                              : findings.offer(bordersWith(view, cells, view.grid().allCells()));
  if (why == nullptr) return;
  why->citeJoins(cells);
  why->show(Mark::Role::Focus, cells);
  why->say(say::message(overfull ? "full-region.overfull" : "full-region")
               .with("region", say::region(member))
               .with("count", cells.size()));
  if (!overfull) why->sayBriefly(say::message("full-region.brief").with("region", say::region(member)));
}

}  // namespace

Technique fullRegion() {
  return {"full-region", 10, Sites::Fragments, Needs::UnknownRegions, examineFullRegion, {}, true};
}

}  // namespace dueldoku::techniques
