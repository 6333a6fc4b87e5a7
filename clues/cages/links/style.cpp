// Killer cages in links.
#include <algorithm>

#include "dueldoku/clues/cages/cage.hpp"
#include "dueldoku/clues/folders.hpp"
#include "dueldoku/clues/parts.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::cages {
namespace {

using sudokupad::Mark, sudokupad::RuleFinder, sudokupad::Sentence, sudokupad::Sentences, sudokupad::Shape;

Facts plainCage(const Mark& mark, const Grid& grid) {
  return {sudokupad::clueWritten(kCage, writeCells(mark.cells, grid) + "=" + mark.sketch.label, grid)};
}

Facts cageInRegion(const Mark& mark, const Grid& grid) {
  Facts facts = sudokupad::joinsOf(mark.cells);
  facts.push_back(plainCage(mark, grid).front());
  return facts;
}

/// A cage needs both its sum and the word that its digits differ, which a setter may give in separate
/// sentences.
void findCageRules(RuleFinder& rules) {
  constexpr std::string_view kCages = "cage cages";
  const std::string words =
      "killer cage's sum sums add up total totals value small clue given shown show their indicated top "
      "upper left corner standard normal rules apply";
  const Sentences sums = rules.find({kCages, "sum sums add total killer"}, words);
  const Sentences noRepeat = rules.find(
      {kCages, "not cannot can't don't without", "repeat repeats repeating"}, words + " do may can");
  const Sentences inside =
      rules.find({kCages, "contained lies lie", "one single", "region"}, "entirely fully");
  const auto anySays = [](const Sentences& group, std::string_view any) {
    return std::ranges::any_of(group, [&](const Sentence* sentence) { return sentence->says(any); });
  };
  const bool add = !sums.empty() || anySays(noRepeat, "sum sums add total");
  const bool differ = !noRepeat.empty() || !inside.empty() || anySays(sums, "killer");
  if (add && differ)
    rules.adopt(Shape::Cages, inside.empty() ? "cage" : "cage-in-region", {sums, noRepeat, inside});
}

}  // namespace

sudokupad::LinkStyle linkStyle() {
  return {{{"cage", {Shape::Cages}, plainCage, &kCage, "killercage"},
           {"cage-in-region", {Shape::Cages}, cageInRegion}},
          findCageRules};
}

}  // namespace dueldoku::clues::cages
