// Direct patterns: locked candidates or a hidden subset rule out all but one place of a digit in a house, so
// it goes there. They are two sound steps seen as one, by someone who keeps no pencilmarks; where regions are
// unknown, pencilmarks are kept anyway.
#include "dueldoku/rating/explainer/patterns/basics.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

using patterns::ExposedSingle;

Explanation* offerSingle(const Pencilmarks& marks, const ExposedSingle& found, Findings& findings) {
  Explanation* why = findings.offer({Fact::digitIs(found.single.cell, found.single.digit)});
  if (why == nullptr) return nullptr;
  const int source = found.pattern.houses.front();
  for (const int digit : found.pattern.digits) citePlaces(*why, marks, source, digit);
  citePlaces(*why, marks, found.house, found.single.digit);
  why->show(Mark::Role::Area, marks.cellsOf(found.house));
  return why;
}

void examineLocking(const View& view, bool pointing, Findings& findings) {
  const Pencilmarks marks(view);
  for (const ExposedSingle& found : singlesByLocking(marks, pointing)) {
    Explanation* why = offerSingle(marks, found, findings);
    if (why == nullptr) continue;
    const int source = found.pattern.houses.front();
    const int digit = found.single.digit;
    const Cells places = marks.cellsAt(source, marks.places(source, digit));
    const int target = pointing ? view.grid().lineOf({places.front(), places.back()})
                                : marks.housesOf(places.front())[patterns::kRegion];
    why->show(Mark::Role::Focus, places);
    why->say(say::message("direct-locking")
                 .with("digit", digit)
                 .with("house", sayHouse(view, marks, source))
                 .with("places", say::anyCell(places))
                 .with("other", sayHouse(view, marks, target))
                 .with("third", sayHouse(view, marks, found.house)));
  }
}

void examineSubset(const View& view, int size, Findings& findings) {
  const Pencilmarks marks(view);
  for (const ExposedSingle& found : singlesByHiddenSubset(marks, size)) {
    Explanation* why = offerSingle(marks, found, findings);
    if (why == nullptr) continue;
    const Cells cells = marks.cellsAt(found.house, found.pattern.positions);
    why->show(Mark::Role::Focus, cells);
    why->say(say::message("direct-subset")
                 .with("house", sayHouse(view, marks, found.house))
                 .with("digits", say::allValues(found.pattern.digits))
                 .with("cells", say::allCells(cells))
                 .with("digit", found.single.digit));
  }
}

}  // namespace

Technique directLocking(bool pointing) {
  return {pointing ? "direct-pointing" : "direct-claiming", pointing ? 17 : 19, Sites::Grid,
          Needs::KnownRegions, [pointing](const View& view, int /*site*/, Findings& findings) {
            examineLocking(view, pointing, findings);
          }};
}

Technique directHiddenSubset(int size) {
  return {size == 2 ? "direct-hidden-pair" : "direct-hidden-triple", size == 2 ? 20 : 25, Sites::Grid,
          Needs::KnownRegions, [size](const View& view, int /*site*/, Findings& findings) {
            examineSubset(view, size, findings);
          }};
}

}  // namespace dueldoku::techniques
