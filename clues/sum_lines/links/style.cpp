// Region sum lines in links.
#include <algorithm>

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/clues/sum_lines/sum_line.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::sum_lines {
namespace {

using sudokupad::RuleFinder, sudokupad::Sentence, sudokupad::Sentences, sudokupad::Shape;

constexpr std::string_view kLine = "line lines";
constexpr std::string_view kRegion = "region regions box boxes";
constexpr std::string_view kStretch = "segment segments section sections stretch stretches";
constexpr std::string_view kSum = "sum sums total totals";

/// A line must cross a border only if the rules say so. The weaker reading cannot lose the solution.
void findLineRules(RuleFinder& rules) {
  const std::string words =
      "blue grey gray given along have has all individual n two or more region regions box boxes line lines ";
  const Sentences named = rules.find({kLine, "region", "sum"}, "blue grey gray standard normal rules apply");
  const Sentences cut =
      rules.find({kLine, kStretch, kSum, "same equal"},
                 words + "border borders divide divides separate separates cut cuts split splits into");
  const Sentences visited =
      rules.find({kLine, kRegion, "each every", kSum, "same equal", "passes visits"}, words + "through");
  const bool isNamed = std::ranges::any_of(named, [](const Sentence* each) {
    return saysInOrder(*each, {"region", "sum", kLine}) && !saysInOrder(*each, {"sum", "region"});
  });
  if (!isNamed && cut.empty() && visited.empty()) return;
  const Sentences crosses =
      rules.find({kLine, "least", "two 2", "regions boxes"}, "blue at pass passes through visit visits");
  const Sentences crossesOnce =
      rules.find({kLine, "least", "one once", "border borders"}, "blue at cross crosses region");
  const bool strict =
      !crosses.empty() || !crossesOnce.empty() || std::ranges::any_of(cut, [](const Sentence* each) {
        return saysInOrder(*each, {"two", "or", "more"});
      });
  rules.adopt(
      Shape::Lines, strict ? kRegionSumLine.name : kLooseSumLine.name,
      {isNamed ? named : Sentences(), cut, visited, crosses, crossesOnce,
       // These say what a stretch is, that each visit is one, and that each line has a sum of its own.
       rules.find({kStretch, "consists", kRegion, "leaves"},
                  "line along point starts enters when next or ends"),
       rules.find({kStretch, kRegion, "not", "together"}, "distinct different separate same summed added"),
       rules.find({kLine, kRegion, "separately"},
                  words + "passes through same multiple times once than segment sums"),
       rules.find({"different", "lines", "can may", kSum}, "have line segment")});
}

}  // namespace

sudokupad::LinkStyle linkStyle() {
  return {{pathMeaning(kRegionSumLine, Shape::Lines), pathMeaning(kLooseSumLine, Shape::Lines)},
          findLineRules};
}

}  // namespace dueldoku::clues::sum_lines
