// The grid as SVG, drawn as the published puzzles are.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/explain/pictures/canvas.hpp"
#include "dueldoku/explain/words/position.hpp"

namespace dueldoku {

struct Scene {
  const Puzzle& puzzle;
  const Position& position;
  /// The step about to be taken: its witness and conclusions are drawn on top.
  const Step* step = nullptr;
  /// Inside a what-if, the real position. What goes beyond it is marked as supposed.
  const State* base = nullptr;
  bool pencilMarks = true;
  /// The solution, if each duel's points are to be shown.
  const Solution* duels = nullptr;
  /// Cells whose candidates are shown however many they are.
  std::span<const Cell> pencilled{};
};

/// From the bottom layer up.
std::vector<Shape> drawShapes(const Scene& scene);
/// A file of its own.
std::string drawSvg(const Scene& scene, const std::string& title);
/// For a page that has the grid's style sheet.
std::string drawInlineSvg(const Scene& scene, const std::string& title);

}  // namespace dueldoku
