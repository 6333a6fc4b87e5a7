// Skyscraper, 2-String Kite and Turbot Fish: two houses each have a digit in just two places. If one place of
// each sees the other, they cannot both hold it, so one of the far ends does. A cell that sees both lacks it.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

enum class Shape { Skyscraper, Kite, Turbot };

/// A digit's two places in a house.
struct Strand {
  int house;
  Cell base;
  Cell tip;
};

Shape shapeOf(const View& view, const Pencilmarks& marks, const Strand& a, const Strand& b) {
  const int first = marks.kindOf(a.house);
  const int second = marks.kindOf(b.house);
  if (first == patterns::kRegion || second == patterns::kRegion) return Shape::Turbot;
  if (first == second) return view.grid().shareLine(a.base, b.base) ? Shape::Skyscraper : Shape::Turbot;
  return view.joined(a.base, b.base) ? Shape::Kite : Shape::Turbot;
}

void offerPair(const View& view, const Pencilmarks& marks, int digit, const std::array<Strand, 2>& strands,
               Findings& findings) {
  const std::array tips{strands[0].tip, strands[1].tip};
  Explanation* why = findings.offer(striking(marks.seenByAll(tips, digit)));
  if (why == nullptr) return;
  Phrase pairs = say::allOf();
  for (const Strand& strand : strands) {
    citePlaces(*why, marks, strand.house, digit);
    showLink(*why, {strand.base, digit}, {strand.tip, digit}, true);
    pairs.add(say::message("turbot.strand")
                  .with("house", sayHouse(view, marks, strand.house))
                  .with("places", say::anyCell(std::array{strand.base, strand.tip})));
  }
  citeSight(*why, strands[0].base, strands[1].base);
  citeSeenByStruck(*why, tips);
  showLink(*why, {strands[0].base, digit}, {strands[1].base, digit}, false);
  why->say(say::message("turbot")
               .with("digit", digit)
               .with("strands", std::move(pairs))
               .with("bases", say::allCells(std::array{strands[0].base, strands[1].base}))
               .with("tips", say::anyCell(tips)));
}

void examineTurbot(const View& view, Shape shape, Findings& findings) {
  const Pencilmarks marks(view);
  std::vector<Strand> strands;
  for (const int digit : view.grid().digits()) {
    strands.clear();
    for (int house = 0; house < marks.houseCount(); ++house) {
      const Values places = marks.places(house, digit);
      if (places.size() != 2 || !marks.complete(house)) continue;
      const Cell first = marks.cellsOf(house)[places.min()];
      const Cell last = marks.cellsOf(house)[places.max()];
      strands.insert(strands.end(), {{house, first, last}, {house, last, first}});
    }
    for (const Strand& a : strands) {
      for (const Strand& b : strands) {
        const bool apart = a.house < b.house && a.tip != b.tip && a.tip != b.base && a.base != b.tip;
        if (apart && marks.sees(a.base, b.base) && shapeOf(view, marks, a, b) == shape)
          offerPair(view, marks, digit, {a, b}, findings);
      }
    }
  }
}

Technique technique(const char* name, Difficulty difficulty, Shape shape) {
  return {
      name, difficulty, Sites::Grid, Needs::Nothing,
      [shape](const View& view, int /*site*/, Findings& findings) { examineTurbot(view, shape, findings); }};
}

}  // namespace

Technique skyscraper() { return technique("skyscraper", 43, Shape::Skyscraper); }
Technique twoStringKite() { return technique("two-string-kite", 43, Shape::Kite); }
Technique turbotFish() { return technique("turbot-fish", 45, Shape::Turbot); }

}  // namespace dueldoku::techniques
