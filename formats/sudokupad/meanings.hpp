// What the shapes in a link's cells stand for. A drawing does not say that: its rules do, or else the user.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/clue_kind.hpp"

namespace dueldoku::sudokupad {

/// Our own links draw `sight-ahead` with grey arrows, so that it can stand beside `sight`.
enum class Shape { Circles, Squares, Arrows, GreyArrows, Cages };

struct Meanings {
  std::map<Shape, const ClueKind*> kinds{};
  /// Whether the cells of each cage share a region.
  bool cagesInOneRegion = false;
  /// Whether the user has said that the solver finds the regions.
  bool regionsToFind = false;
};

/// As in "circles".
std::string_view nameOf(Shape shape);
/// The kinds of clue that have a shape and a rule.
std::vector<const ClueKind*> kindsInLinks();
/// The shape that our own links draw this kind with.
Shape shapeOf(const ClueKind& kind);
/// The sentence that explains this kind in our own links, without its full stop.
std::string_view ruleOf(const ClueKind& kind);

/// Reads choices such as "circles=around". Throws `InputError`, with the choices that exist, for any other.
Meanings meaningsChosen(const std::vector<std::string>& choices);
/// The choices for a shape, as in "arrows=sight or arrows=sight-ahead".
std::string choicesFor(Shape shape);

}  // namespace dueldoku::sudokupad
