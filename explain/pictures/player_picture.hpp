// The grid as a player or a setter has marked it: the walkthrough's picture, with their own marks on top.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "dueldoku/explain/pictures/picture.hpp"

namespace dueldoku {

/// Marks are drawn as they were made, also where they contradict each other.
struct PlayerScene {
  const Puzzle& puzzle;
  /// Digits, centre pencil marks, borders and joins.
  Facts marks{};
  std::map<Cell, Values> cornerMarks{};
  /// From 1.
  std::map<Cell, int> colours{};
  /// Marks or clues to ring in red.
  Facts faults{};
  /// Clues on offer, drawn faintly.
  Facts offers{};
  /// Where a hint says to look, or what is of the wrong size.
  std::vector<Cell> area{};
  /// Cells whose digit is red.
  CellSet repeats{};
  /// Runs and cells to outline, as in a step.
  std::vector<Mark> witness{};
};

/// For a page that has the grid's style sheet and web/page/marks.css.
std::string drawPlayerSvg(const PlayerScene& scene, const std::string& title);

/// A step of a hint. Unlike a walkthrough's picture, it gives no digit away that the step is not about.
std::string drawHintSvg(Scene scene, const std::string& title);

/// A file of its own, with the puzzle's title and the byline above the grid.
std::string drawTitledSvg(const Puzzle& puzzle, const std::string& byline);

}  // namespace dueldoku
