// One line for two: two houses that have no place for a digit in common hold it in two different cells. One
// line, or one piece, can hold only one of those. So the other is at one of their places outside it, and a
// cell that sees all of those places cannot be that digit.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"
#include "dueldoku/techniques/digits/sights.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// A region that lacks more cells than this reaches too far to be taken in at a glance.
constexpr int kMostCellsLacking = 3;
constexpr Burden kForReach{.extra = 4};

/// A line or a region, and all the cells in which its digits may lie.
struct Range {
  int house;
  CellSet cells;
  bool complete;
};

/// A range that lacks the digit, seen against one cover.
struct Need {
  const Range* range;
  CellSet places;
  /// The cells that have the digit as a candidate and see all the places outside the cover.
  CellSet victims;
};

Phrase explainNeed(Explanation& why, const Need& need, int digit) {
  const View& view = why.view();
  const House house = view.house(need.range->house);
  Phrase words = say::message(need.range->complete ? "one-line-for-two.house" : "one-line-for-two.reach")
                     .with("house", sayHouse(view, house))
                     .with("digit", digit)
                     .with("places", say::anyCell(need.places));
  if (need.range->complete) {
    citeConfined(why, house, {digit}, need.places.list());
    return words;
  }
  const Growth growth(view, house.cells().front());
  return std::move(words)
      .with("needed", say::message("count.cells").with("count", growth.needed()))
      .with("cells", say::area(view.grid(), growth.reach()))
      .with(kAside, explainReach(why, view, growth, growth.reach()));
}

void offerPair(const View& view, int digit, const Range& cover, const Need& first, const Need& second,
               Findings& findings) {
  Facts struck;
  for (const Cell cell : first.victims& second.victims) struck.push_back(Fact::digitNot(cell, {digit}));
  const bool complete = first.range->complete && second.range->complete;
  Explanation* why = findings.offer(std::move(struck), complete ? Burden{} : kForReach);
  if (why == nullptr) return;
  const CellSet places = first.places | second.places;
  const CellSet outside = places - cover.cells;
  const House house = view.house(cover.house);
  if (!house.isLine()) why->citeJoins(places & cover.cells);
  Phrase needs = say::sentences();
  for (const Need* need : {&first, &second}) needs.add(explainNeed(*why, *need, digit));
  why->show(Mark::Role::Run, places - outside);
  why->show(Mark::Role::Focus, outside);
  why->say(say::message("one-line-for-two")
               .with("needs", std::move(needs))
               .with("sights", tellSights(view, outside, *why))
               .with("digit", digit)
               .with("inside", say::allCells(places - outside))
               .with("cover", sayHouse(view, house))
               .with("outside", say::anyCell(outside)));
}

void examineCover(const View& view, int digit, const Range& cover, std::span<const Need> all,
                  Findings& findings) {
  std::vector<Need> needs;
  for (Need need : all) {
    if (!need.places.meets(cover.cells) || need.places.within(cover.cells)) continue;
    need.victims =
        view.seeingAll(need.places - cover.cells) & (view.placesOf(digit) - (need.places - cover.cells));
    if (need.victims.empty()) continue;
    for (const Need& earlier : needs) {
      if (!earlier.places.meets(need.places)) offerPair(view, digit, cover, earlier, need, findings);
    }
    needs.push_back(need);
  }
}

void examineOneLineForTwo(const View& view, int /*site*/, Findings& findings) {
  const Grid& grid = view.grid();
  std::vector<Range> covers;
  covers.reserve(grid.lineCount());
  for (int line = 0; line < grid.lineCount(); ++line) covers.push_back({line, grid.lineCells(line), true});
  std::vector<Range> ranges = covers;
  for (const Cell anchor : anchorsOf(view, grid.allCells())) {
    const int lacking = view.size() - view.fragmentSize(anchor);
    // A fragment that is too large is no house, but a contradiction that another technique reports.
    if (lacking < 0) continue;
    const Range piece{grid.lineCount() + anchor, view.fragment(anchor), lacking == 0};
    if (!grid.inOneLine(piece.cells)) covers.push_back(piece);
    if (lacking <= kMostCellsLacking) ranges.emplace_back(piece).cells |= Growth(view, anchor).reach();
  }
  for (const int digit : grid.digits()) {
    std::vector<Need> needs;
    for (const Range& range : ranges) {
      const CellSet places = range.cells & view.placesOf(digit);
      const bool held = !range.complete && view.fragmentDigits(range.house - grid.lineCount()).has(digit);
      if (places.size() > 1 && !held) needs.push_back({&range, places, {}});
    }
    for (const Range& cover : covers) examineCover(view, digit, cover, needs, findings);
  }
}

}  // namespace

Technique oneLineForTwo() {
  return {"one-line-for-two", 47, Sites::Grid, Needs::UnknownRegions, examineOneLineForTwo};
}

}  // namespace dueldoku::techniques
