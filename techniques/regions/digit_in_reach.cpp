// Single and pointing in reach: a region holds every digit, somewhere within its reach. A digit with one
// such place goes there and the cell joins; one whose places all lie in a line leaves the rest of that line.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

Phrase sayNeed(const char* key, Explanation& why, const View& view, const Growth& growth, CellSet reach,
               int digit) {
  return say::message(key)
      .with("region", say::region(growth.cells().min()))
      .with("digit", digit)
      .with("needed", say::message("count.cells").with("count", growth.needed()))
      .with("cells", say::area(view.grid(), reach))
      .with(kAside, explainReach(why, view, growth, reach));
}

/// The region's reach, or a part of it in which every missing digit's places are `spread` already.
template <class Spread>
CellSet reachUntilSpread(const View& view, const Growth& growth, const Spread& spread) {
  Values confined = growth.missingDigits();
  return growth.reachUntil(growth.cells(), {}, [&](CellSet reached) {
    for (const int digit : confined) {
      if (spread(view.placesOf(digit) & (growth.cells() | reached))) confined.remove(digit);
    }
    return confined.empty();
  });
}

void examineSingle(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  if (growth.needed() <= 0) return findings.restsOn({.fragments = growth.cells()});
  const CellSet reach =
      reachUntilSpread(view, growth, [](CellSet places) { return !places.empty() && !places.single(); });
  findings.restsOn(surroundingsOf(view, growth.cells() | reach));
  for (const int digit : growth.missingDigits()) {
    const CellSet places = view.placesOf(digit) & (growth.cells() | reach);
    if (places.size() > 1) continue;
    Facts concludes = places.empty() ? Facts{Fact::contradiction()} : joinsWith(view, growth.cells(), places);
    if (!places.empty()) concludes.push_back(Fact::digitIs(places.min(), digit));
    Explanation* why = findings.offer(std::move(concludes));
    if (why == nullptr) continue;
    if (places.empty()) return why->say(sayNeed("single-in-reach.none", *why, view, growth, reach, digit));
    why->say(
        sayNeed("single-in-reach", *why, view, growth, reach, digit).with("cell", say::cell(places.min())));
  }
}

void examinePointing(const View& view, Cell member, Findings& findings) {
  const Grid& grid = view.grid();
  const Growth growth(view, member);
  if (growth.needed() <= 0) return findings.restsOn({.fragments = growth.cells()});
  const CellSet reach =
      reachUntilSpread(view, growth, [&](CellSet places) { return !grid.inOneLine(places); });
  CellSet basis = growth.cells() | reach;
  for (const int digit : growth.missingDigits()) {
    const CellSet places = view.placesOf(digit) & (growth.cells() | reach);
    if (places.size() < 2 || !grid.inOneLine(places)) continue;
    const int line = grid.lineOf({places.min(), places.max()});
    basis |= grid.lineCells(line);
    Facts struck;
    for (const Cell cell : (view.placesOf(digit) & grid.lineCells(line)) - places) {
      struck.push_back(Fact::digitNot(cell, {digit}));
    }
    if (Explanation* why = findings.offer(std::move(struck))) {
      why->say(sayNeed("pointing-in-reach", *why, view, growth, reach, digit)
                   .with("places", say::anyCell(places))
                   .with("line", say::line(grid, line)));
    }
  }
  findings.restsOn(surroundingsOf(view, basis));
}

}  // namespace

Technique singleInReach() {
  return {"single-in-reach", 29, Sites::Fragments, Needs::UnknownRegions, examineSingle};
}
Technique pointingInReach() {
  return {"pointing-in-reach", 34, Sites::Fragments, Needs::UnknownRegions, examinePointing};
}

}  // namespace dueldoku::techniques
