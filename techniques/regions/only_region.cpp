// Only region: there are just N regions, so N fragments of which no two can join are all of them. Any
// other cell belongs to one of these, and if only one can reach it, to that one.
#include <algorithm>

#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"
#include "dueldoku/techniques/regions/roll_call.hpp"

namespace dueldoku::techniques {
namespace {

struct Claim {
  Cell anchor;
  CellSet cells;
  CellSet reach;
};

using Claims = std::vector<Claim>;

/// Sets of N fragments that cannot join each other, or of one more. All of them are found, within a bound on
/// the search, so that the result does not depend on how the grid is turned.
class ApartSearch {
 public:
  explicit ApartSearch(const View& view) : size_(view.size()) {
    Claims all;
    for (const Cell anchor : anchorsOf(view, view.grid().allCells())) {
      if (view.fragmentSize(anchor) <= size_)
        all.push_back({anchor, view.fragment(anchor), Growth(view, anchor).reach()});
    }
    // A fragment is no use if another's range is part of its own.
    for (const Claim& claim : all) {
      const auto tighter = [&](const Claim& other) {
        if (rangeOf(other) != rangeOf(claim)) return rangeOf(other).within(rangeOf(claim));
        return std::pair(other.cells.size(), claim.anchor) > std::pair(claim.cells.size(), other.anchor);
      };
      if (std::none_of(all.begin(), all.end(), tighter)) claims_.push_back(claim);
    }
    for (const Claim& claim : claims_) {
      CellSet& apart = apart_.emplace_back();
      for (int other = 0; other < static_cast<int>(claims_.size()); ++other) {
        if (!rangeOf(claim).meets(claims_[other].cells) || !rangeOf(claims_[other]).meets(claim.cells))
          apart.add(other);
      }
    }
    extend({}, CellSet::atMost(static_cast<int>(claims_.size()) - 1));
  }

  const std::vector<Claims>& sets() const { return sets_; }

 private:
  static constexpr int kMostTries = 5000;

  static CellSet rangeOf(const Claim& claim) { return claim.cells | claim.reach; }

  /// The sets hold places in `claims_`.
  void extend(CellSet chosen, CellSet open) {
    if (chosen.size() == size_) {
      Claims& set = sets_.emplace_back();
      for (const int index : open.empty() ? chosen : chosen.with(open.min())) set.push_back(claims_[index]);
      return;
    }
    for (const int next : open) {
      if (chosen.size() + open.size() < size_ || ++tries_ > kMostTries) return;
      open.remove(next);
      extend(chosen.with(next), open & apart_[next]);
    }
  }

  int size_;
  Claims claims_;
  std::vector<CellSet> apart_;
  int tries_ = 0;
  std::vector<Claims> sets_;
};

void shareOut(const View& view, const Claims& claims, Findings& findings) {
  CellSet members;
  for (const Claim& claim : claims) members.add(claim.anchor);
  if (members.size() > view.size()) {
    if (Explanation* why = findings.offerContradiction())
      explainStray(*why, members.without(claims.back().anchor), claims.back().anchor);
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
    if (why != nullptr) explainRollCall(*why, members, claim.anchor);
  }
}

void examineOnlyRegion(const View& view, int /*site*/, Findings& findings) {
  const ApartSearch search(view);
  for (const Claims& claims : search.sets()) shareOut(view, claims, findings);
}

}  // namespace

Technique onlyRegion() { return {"only-region", 40, Sites::Grid, Needs::UnknownRegions, examineOnlyRegion}; }

}  // namespace dueldoku::techniques
