// Border sums in links: numbers outside the grid.
#include "dueldoku/clues/border_sums/border_sum.hpp"
#include "dueldoku/clues/folders.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::border_sums {
namespace {

using sudokupad::RuleFinder, sudokupad::Sentences, sudokupad::Shape;

void findBorderSumRules(RuleFinder& rules) {
  constexpr std::string_view kBorder = "border borders boundary";
  constexpr std::string_view kAcross = "separated across either both at";
  const std::string words =
      "clue clues grid show shows give gives indicate indicates region seen direction side sides row rows "
      "column columns line or adjacent ";
  const Sentences first = rules.find({"outside", "sum", "two", kAcross, "first", kBorder}, words);
  const Sentences all =
      rules.find({"outside", "sum sums", "two", kAcross, "every all each", "order", kBorder}, words);
  if (first.empty() && all.empty()) return;
  rules.adopt(
      Shape::Numbers, first.empty() ? kBorderSums.name : kBorderSum.name,
      {first.empty() ? all : first, sudokupad::questionMarkRules(rules),
       // This follows from the line's having a border.
       rules.find({"row", "column", "clue", "cannot", "single one", "region"}, "or occupied filled")});
}

}  // namespace

sudokupad::LinkStyle linkStyle() {
  return {{sudokupad::outsideMeaning(kBorderSum, false), sudokupad::outsideMeaning(kBorderSums, true)},
          findBorderSumRules};
}

}  // namespace dueldoku::clues::border_sums
