// Sum arrows in links, with the usual further rules on the regions that they lie in.
#include <algorithm>

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/clues/sum_arrows/sum_arrow.hpp"
#include "dueldoku/clues/sum_lines/sum_line.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::sum_arrows {
namespace {

using sudokupad::Mark, sudokupad::RuleFinder, sudokupad::Sentence, sudokupad::Sentences, sudokupad::Shape;

constexpr std::string_view kArrow = "arrow arrows arrow's";
constexpr std::string_view kCircle = "circle circles circled bulb";

Path shaftOf(const Mark& arrow) { return {arrow.cells.begin() + 1, arrow.cells.end()}; }

Facts withArrow(Facts facts, const Mark& arrow, const Grid& grid) {
  facts.push_back(sudokupad::clueWritten(kSumArrow, writeCells(arrow.cells, grid), grid));
  return facts;
}

Facts plainArrow(const Mark& arrow, const Grid& grid) { return withArrow({}, arrow, grid); }

Facts arrowInRegion(const Mark& arrow, const Grid& grid) {
  return withArrow(sudokupad::joinsOf(arrow.cells), arrow, grid);
}

Facts arrowApart(const Mark& arrow, const Grid& grid) {
  Facts facts = sudokupad::joinsOf(shaftOf(arrow));
  const auto [first, second] = std::minmax(arrow.cells[0], arrow.cells[1]);
  facts.push_back(Fact::separate(first, second));
  return withArrow(facts, arrow, grid);
}

Facts arrowWithEqualSums(const Mark& arrow, const Grid& grid) {
  const Path shaft = shaftOf(arrow);
  if (shaft.size() == 1) return plainArrow(arrow, grid);
  return withArrow({sudokupad::clueWritten(sum_lines::kLooseSumLine, writeCells(shaft, grid), grid)}, arrow,
                   grid);
}

void findArrowRules(RuleFinder& rules) {
  const Sentences sum = rules.find({kArrow, kCircle, "sum sums add adds", "along on"},
                                   "up attached connected corresponding equal equals value placed shaft");
  const Sentences named = rules.find({"arrow", "standard normal", "rules"}, "sudoku apply");
  if (sum.empty() && named.empty()) return;
  const Sentences repeats = rules.find({kArrow, "may can", "repeat"}, "along allowed permitted other rules");
  const Sentences crossings = rules.find({kArrow, "intersection intersections cross", "straight"},
                                         "at where between two both continue go they cannot do not overlap");
  Sentences apart = rules.find({kArrow, kCircle, "one single", "region", "cannot not", "same"},
                               "contained lie lies entirely belong does may but");
  std::erase_if(apart, [&](const Sentence* each) {
    return !saysInOrder(*each, {kArrow, "one single", kCircle, "cannot not", "same"});
  });
  const Sentences together = rules.find({kArrow, kCircle, "and including", "one single same", "region"},
                                        "both contained lie lies entirely belong");
  const Sentences equalSums =
      rules.find({kArrow, kCircle, "excluding", "equal same", "sum", "region", "visits passes"},
                 "along have has n through");
  const auto adopt = [&](std::string_view meaning, const Sentences& further, const Sentences& remarks) {
    rules.adopt(Shape::LongArrows, meaning, {sum, named, repeats, crossings, further, remarks});
  };
  if (!apart.empty()) return adopt("sum-arrow-apart", apart, {});
  if (!together.empty()) return adopt("sum-arrow-in-region", together, {});
  if (equalSums.empty()) return adopt("sum-arrow", {}, {});
  adopt("sum-arrow-equal-sums", equalSums,
        rules.find({kArrow, "possible may can", "one", "region"}, "some visit only"));
}

}  // namespace

sudokupad::LinkStyle linkStyle() {
  return {{{"sum-arrow", {Shape::LongArrows}, plainArrow, &kSumArrow, "arrow"},
           {"sum-arrow-in-region", {Shape::LongArrows}, arrowInRegion},
           {"sum-arrow-apart", {Shape::LongArrows}, arrowApart},
           {"sum-arrow-equal-sums", {Shape::LongArrows}, arrowWithEqualSums}},
          findArrowRules};
}

}  // namespace dueldoku::clues::sum_arrows
