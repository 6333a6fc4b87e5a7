// Empty Rectangle: a region has a digit only in one row and one column, so it holds it in one of the two. A
// line with two places for the digit links a cell of the one to a cell of the other: if that cell held it,
// the line would put it in the first too, and the region would have no place left.
#include <algorithm>

#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

using patterns::kColumn;
using patterns::kRow;

/// The region's places lie in `first` and `second`, two crossing lines.
void followCross(const View& view, const Pencilmarks& marks, int region, int digit, std::array<int, 2> lines,
                 Findings& findings) {
  const auto [first, second] = lines;
  const int across = marks.kindOf(second);
  for (const Cell near : marks.cellsOf(first)) {
    const int link = marks.housesOf(near)[across];
    const Values places = marks.places(link, digit);
    if (link == second || places.size() != 2 || !marks.candidates(near).has(digit) ||
        marks.liesIn(near, region))
      continue;
    const int position = places.without(marks.positionIn(across, near)).min();
    const Cell far = marks.cellsOf(link)[position];
    const Cell target = marks.cellsOf(second)[position];
    if (!marks.candidates(target).has(digit) || marks.liesIn(target, region)) continue;
    Explanation* why = findings.offer({Fact::digitNot(target, {digit})});
    if (why == nullptr) continue;
    citePlaces(*why, marks, region, digit);
    citePlaces(*why, marks, link, digit);
    why->show(Mark::Role::Area, marks.cellsOf(region));
    showLink(*why, {near, digit}, {far, digit}, true);
    showLink(*why, {far, digit}, {target, digit}, false);
    why->say(say::message("empty-rectangle")
                 .with("digit", digit)
                 .with("house", sayHouse(view, marks, region))
                 .with("first", sayHouse(view, marks, first))
                 .with("second", sayHouse(view, marks, second))
                 .with("link", sayHouse(view, marks, link))
                 .with("near", say::cell(near))
                 .with("far", say::cell(far))
                 .with("target", say::cell(target)));
  }
}

void examineEmptyRectangle(const View& view, int /*site*/, Findings& findings) {
  const Pencilmarks marks(view);
  for (int region = marks.firstHouse(patterns::kRegion); region < marks.houseCount(); ++region) {
    for (const int digit : marks.complete(region) ? view.grid().digits() : Values{}) {
      const Cells places = marks.cellsAt(region, marks.places(region, digit));
      for (const int kind : {kRow, kColumn}) {
        if (places.size() < 2) break;
        // The first place lies in one of the two lines, and the rest of the places give the other.
        const int own = marks.housesOf(places.front())[kind];
        const auto outside =
            std::find_if(places.begin(), places.end(), [&](Cell cell) { return !marks.liesIn(cell, own); });
        if (outside == places.end()) continue;
        const int other = marks.housesOf(*outside)[kRow + kColumn - kind];
        const auto covered = [&](Cell cell) { return marks.liesIn(cell, own) || marks.liesIn(cell, other); };
        if (!std::all_of(places.begin(), places.end(), covered)) continue;
        followCross(view, marks, region, digit, {own, other}, findings);
        followCross(view, marks, region, digit, {other, own}, findings);
      }
    }
  }
}

}  // namespace

Technique emptyRectangle() {
  return {"empty-rectangle", 46, Sites::Grid, Needs::Nothing, examineEmptyRectangle};
}

}  // namespace dueldoku::techniques
