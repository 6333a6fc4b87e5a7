// Outside run sums in links: numbers outside the grid.
#include "dueldoku/clues/folders.hpp"
#include "dueldoku/clues/outside_sums/outside_sum.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::outside_sums {
namespace {

using sudokupad::RuleFinder, sudokupad::Sentences, sudokupad::Shape;

/// The X-sums of ordinary Sudoku say nothing of regions. So ours need all three parts: the first X cells
/// share a region, the next does not, and the clue is their sum.
void findRunSumRules(RuleFinder& rules) {
  const std::string words =
      "clue clues grid show shows give gives indicate indicates seen direction side row rows column columns "
      "or ";
  const Sentences upToBorder = rules.find({"outside", "sum", "up before until", "first", "border boundary"},
                                          words + "region reaching");
  if (!upToBorder.empty()) return rules.adopt(Shape::Numbers, kOutsideSum.name, {upToBorder});
  const Sentences run =
      rules.find({"outside", "first", "x n", "same one", "region", "being where"}, words + "belong");
  const Sentences end = rules.find({"next", "different another", "region"}, "x n 1 th part belongs");
  const Sentences sum = rules.find({"clue clues", "sum", "those these"}, words + "x n");
  if (!run.empty() && !end.empty() && !sum.empty())
    rules.adopt(Shape::Numbers, kXSum.name, {run, end, sum, sudokupad::questionMarkRules(rules)});
}

}  // namespace

sudokupad::LinkStyle linkStyle() {
  return {{sudokupad::outsideMeaning(kOutsideSum, false), sudokupad::outsideMeaning(kXSum, false)},
          findRunSumRules};
}

}  // namespace dueldoku::clues::outside_sums
