// Named regions: N pieces that are apart at a glance, such as the N copies of one digit, name all the
// regions. Every cell belongs to one of them, so a cell that only one can reach belongs to that one.
#include "dueldoku/engine/state/named_regions.hpp"

#include <map>

#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/roll_call.hpp"

namespace dueldoku::techniques {
namespace {

/// A grid has hardly ever more ways to name its regions.
constexpr std::size_t kMostCalls = 200;
/// With fewer unfinished regions, the argument is that of `last-two-regions`.
constexpr int kFewestOpen = 3;

/// The cells that take as much finding share a step.
void offerOwned(const View& view, CellSet members, Cell owner, CellSet owned, Findings& findings) {
  std::map<int, CellSet> byWays;
  for (const Cell anchor : anchorsOf(view, owned))
    byWays[std::max(1, RollCall(view, members).windingWaysTo(owner, anchor))].add(anchor);
  for (const auto& [ways, cells] : byWays) {
    if (Explanation* why = findings.offer(joinsWith(view, view.fragment(owner), cells), {ways}))
      explainRollCall(*why, members, owner);
  }
}

void shareOutAmong(const View& view, CellSet members, Findings& findings) {
  std::vector<std::pair<Cell, CellSet>> reaches;
  for (const Cell member : members) {
    if (view.fragmentSize(member) < view.size()) reaches.emplace_back(member, CellSet{});
  }
  if (std::ssize(reaches) < kFewestOpen) return;
  CellSet once = fragmentsOf(view, members);
  CellSet twice;
  for (auto& [member, reach] : reaches) {
    reach = Growth(view, member).reach();
    twice |= once & reach;
    once |= reach;
  }
  for (const Cell stray : anchorsOf(view, view.grid().allCells() - once)) {
    const int ways = std::max(1, RollCall(view, members).windingWaysTo(kNoCell, stray));
    if (Explanation* why = findings.offerContradiction({ways})) explainStray(*why, members, stray);
  }
  for (const auto& [member, reach] : reaches) offerOwned(view, members, member, reach - twice, findings);
}

void examineNamedRegions(const View& view, int /*site*/, Findings& findings) {
  for (const CellSet members : namesOfRegions(view, kMostCalls)) shareOutAmong(view, members, findings);
}

}  // namespace

Technique namedRegions() {
  return {"named-regions", 28, Sites::Grid, Needs::UnknownRegions, examineNamedRegions};
}

}  // namespace dueldoku::techniques
