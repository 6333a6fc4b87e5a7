#include "dueldoku/formats/sudokupad/meanings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "dueldoku/clues/cages/cage.hpp"
#include "dueldoku/clues/counts/tally.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

constexpr std::string_view kCagesInOneRegion = "cages=cage-in-region";
constexpr std::string_view kRegionsToFind = "grid=chaos";

struct Choice {
  Shape shape;
  const ClueKind* kind;

  std::string text() const { return fmt::format("{}={}", nameOf(shape), kind->name); }
};

/// A circle or square that is a sight line looks in all four directions.
constexpr std::array<Choice, 9> kChoices{{{Shape::Circles, &kAround},
                                          {Shape::Circles, &kBeside},
                                          {Shape::Circles, &kSight},
                                          {Shape::Squares, &kAround},
                                          {Shape::Squares, &kBeside},
                                          {Shape::Squares, &kSight},
                                          {Shape::Arrows, &kSight},
                                          {Shape::Arrows, &kSightAhead},
                                          {Shape::Cages, &kCage}}};

struct OwnStyle {
  const ClueKind* kind;
  Shape shape;
  std::string_view rule;
};

constexpr std::array<OwnStyle, 5> kOwnStyles{
    {{&kAround, Shape::Circles,
      "A digit in a circle counts the cells of its region among itself and its eight neighbours"},
     {&kBeside, Shape::Squares,
      "A digit in a square counts the cells of its region among itself and its four orthogonal neighbours"},
     {&kSight, Shape::Arrows,
      "A digit with black arrows inside its cell counts itself and the cells of its region that it sees in "
      "those directions together, up to the first cell of another region"},
     {&kSightAhead, Shape::GreyArrows,
      "A digit with grey arrows inside its cell counts the other cells of its region that it sees in those "
      "directions together, up to the first cell of another region"},
     {&kCage, Shape::Cages, "The digits in a cage differ, and add up to the number in its corner"}}};

const OwnStyle& ownStyleOf(const ClueKind& kind) {
  for (const OwnStyle& style : kOwnStyles) {
    if (style.kind == &kind) return style;
  }
  throw InputError(fmt::format("a SudokuPad link cannot carry a clue of the kind {}", inQuotes(kind.name)));
}

}  // namespace

std::string_view nameOf(Shape shape) {
  constexpr std::array<std::string_view, 5> kNames{"circles", "squares", "arrows", "grey arrows", "cages"};
  return kNames.at(static_cast<std::size_t>(shape));
}

std::vector<const ClueKind*> kindsInLinks() {
  std::vector<const ClueKind*> kinds(kOwnStyles.size());
  std::ranges::transform(kOwnStyles, kinds.begin(), &OwnStyle::kind);
  return kinds;
}

Shape shapeOf(const ClueKind& kind) { return ownStyleOf(kind).shape; }

std::string_view ruleOf(const ClueKind& kind) { return ownStyleOf(kind).rule; }

Meanings meaningsChosen(const std::vector<std::string>& choices) {
  Meanings meanings;
  for (const std::string& typed : choices) {
    const std::string text = lowerCase(trimmed(typed));
    const auto known = std::ranges::find(kChoices, text, &Choice::text);
    if (known != kChoices.end()) {
      if (meanings.kinds.emplace(known->shape, known->kind).first->second != known->kind)
        throw InputError(fmt::format("--read gives the {} two meanings", nameOf(known->shape)));
    } else if (text == kCagesInOneRegion) {
      meanings.kinds[Shape::Cages] = &kCage;
      meanings.cagesInOneRegion = true;
    } else if (text == kRegionsToFind) {
      meanings.regionsToFind = true;
    } else {
      throw InputError(fmt::format("--read does not know {}; it takes {}; {}; {}; {}; and {}",
                                   inQuotes(typed), choicesFor(Shape::Circles), choicesFor(Shape::Squares),
                                   choicesFor(Shape::Arrows), choicesFor(Shape::Cages), kRegionsToFind));
    }
  }
  return meanings;
}

std::string choicesFor(Shape shape) {
  std::vector<std::string> texts;
  for (const Choice& choice : kChoices) {
    if (choice.shape == shape) texts.push_back(choice.text());
  }
  if (shape == Shape::Cages) texts.emplace_back(kCagesInOneRegion);
  return fmt::format("{}", fmt::join(texts, " or "));
}

}  // namespace dueldoku::sudokupad
