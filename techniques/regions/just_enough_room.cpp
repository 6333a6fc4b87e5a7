// Just enough room: a region has N cells, all within its reach. If it can reach exactly as many as it
// needs it takes them all, and if fewer there is a contradiction.
#include <algorithm>

#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

void examineJustEnoughRoom(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  const CellSet reach = growth.reachFrom(growth.cells(), {}, growth.needed() + 1);
  findings.restsOn(growth.basis(reach));
  if (growth.needed() <= 0 || reach.size() > growth.needed()) return;
  const bool cramped = reach.size() < growth.needed();
  Explanation* why =
      cramped ? findings.offerContradiction() : findings.offer(joinsWith(view, growth.cells(), reach));
  if (why == nullptr) return;
  const CellSet others = view.grid().allCells() - growth.cells() - reach;
  const bool last = std::all_of(others.begin(), others.end(),
                                [&](Cell cell) { return view.fragment(cell).size() == view.size(); });
  const char* key = last ? "just-enough-room.last" : "just-enough-room";
  why->say(say::message(cramped ? "just-enough-room.cramped" : key)
               .with("region", say::region(member))
               .with("needed", say::message("count.cells").with("count", growth.needed()))
               .with("cells", say::area(view.grid(), reach))
               .with(kAside, explainReach(*why, view, growth, reach)));
}

}  // namespace

Technique justEnoughRoom() {
  return {"just-enough-room", 16, Sites::Fragments, Needs::UnknownRegions, examineJustEnoughRoom};
}

}  // namespace dueldoku::techniques
