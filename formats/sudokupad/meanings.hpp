// What the shapes of a link stand for. A drawing does not say that: its rules do, or else the user.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::sudokupad {

/// The choice which says that the solver finds the regions.
inline constexpr std::string_view kRegionsToFind = "grid=chaos";

struct Meanings {
  ShapeMeanings shapes{};
  /// Whether the user has said that the solver finds the regions.
  bool regionsToFind = false;

  /// A variant without a meaning has that of its plain shape. Null if there is none.
  const Meaning* of(Shape shape) const;
};

/// Those of all folders of clues/.
const std::vector<Meaning>& allMeanings();
/// Those that the shape may have.
std::vector<const Meaning*> meaningsFor(Shape shape);
/// In English, as in "the digits differ, and add up to the number in the corner".
std::string clauseOf(const Meaning& meaning);
/// The sentence that explains the shape in our own links, without its full stop.
std::string ownRuleOf(Shape shape, const Meaning& meaning);

/// Adds what the sentences say of shapes that have no meaning yet, and marks those sentences as understood.
void readShapeRules(std::vector<Sentence>& sentences, Meanings& meanings);

/// Reads choices such as "circles=around". Throws `InputError`, with the choices that exist, for any other.
Meanings meaningsChosen(const std::vector<std::string>& choices);
/// As in "circles=around".
std::string choiceOf(Shape shape, const Meaning& meaning);
/// The choices for a shape, as in "arrows=sight or arrows=sight-ahead".
std::string choicesFor(Shape shape);

}  // namespace dueldoku::sudokupad
