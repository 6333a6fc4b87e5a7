// Only region: there are just N regions, so N fragments of which no two can join are all of them. Any
// other cell belongs to one of these, and if only one can reach it, to that one.
#include <algorithm>

#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

struct Claim {
  Cell anchor;
  CellSet cells;
  CellSet reach;
};

/// Fragments that cannot join each other, the largest first.
std::vector<Claim> toldApart(const View& view) {
  std::vector<Cell> anchors = anchorsOf(view, view.grid().allCells()).list();
  std::stable_sort(anchors.begin(), anchors.end(),
                   [&](Cell a, Cell b) { return view.fragment(a).size() > view.fragment(b).size(); });
  std::vector<Claim> claims;
  CellSet claimed;
  for (const Cell anchor : anchors) {
    if (view.fragment(anchor).meets(claimed) || view.fragment(anchor).size() > view.size()) continue;
    claims.push_back({anchor, view.fragment(anchor), Growth(view, anchor).reach()});
    claimed |= claims.back().reach;
  }
  return claims;
}

Phrase explainOnlyRegion(const char* key, Explanation& why, const View& view,
                         const std::vector<Claim>& claims) {
  CellSet anchors;
  for (const Claim& claim : claims) {
    anchors.add(claim.anchor);
    why.citeJoins(claim.cells);
  }
  citeSurroundings(why, view, view.grid().allCells());
  why.show(Mark::Role::Focus, anchors);
  return say::message(key).with("cells", say::allCells(anchors)).with("size", view.size());
}

void examineOnlyRegion(const View& view, int /*site*/, Findings& findings) {
  const std::vector<Claim> claims = toldApart(view);
  const int count = static_cast<int>(claims.size());
  if (count < view.size()) return;
  if (count > view.size()) {
    if (Explanation* why = findings.offerContradiction())
      why->say(explainOnlyRegion("only-region.too-many", *why, view, claims));
    return;
  }
  CellSet once;
  CellSet twice;
  for (const Claim& claim : claims) {
    twice |= once & (claim.cells | claim.reach);
    once |= claim.cells | claim.reach;
  }
  for (const Claim& claim : claims) {
    Explanation* why = findings.offer(joinsWith(view, claim.cells, claim.reach - twice));
    if (why == nullptr) continue;
    CellSet taken;
    for (const Fact& join : why->concludes()) taken.add(join.b);
    why->say(explainOnlyRegion("only-region", *why, view, claims)
                 .with("region", say::region(claim.anchor))
                 .with("taken", say::allCells(taken)));
  }
}

}  // namespace

Technique onlyRegion() { return {"only-region", 40, Sites::Grid, Needs::UnknownRegions, examineOnlyRegion}; }

}  // namespace dueldoku::techniques
