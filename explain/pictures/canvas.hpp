// The SVG shapes that pictures are made of. Their looks are in grid.css.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/explain/pictures/badge_layout.hpp"

namespace dueldoku {

/// Text that stays text in HTML and SVG.
std::string escapeMarkup(std::string_view text);
/// The same for HTML that keeps the text's line breaks.
std::string escapeLines(std::string_view text);

inline constexpr int kCellSide = 60;

enum class Layer {
  Paper,
  Tint,
  Shade,
  Lines,
  Borders,
  Outlines,
  Changes,
  Clues,
  Figures,
  Strikes,
  Badges,
  BadgeText
};

struct Shape {
  Layer layer;
  std::string svg;

  bool operator<(const Shape& other) const { return std::tie(layer, svg) < std::tie(other.layer, other.svg); }
};

class Canvas {
 public:
  explicit Canvas(const Grid& grid, Looks looks = {});

  const Grid& grid() const { return grid_; }
  Point corner(Cell cell) const { return {grid_.column(cell) * kCellSide, grid_.row(cell) * kCellSide}; }
  Point centre(Cell cell) const { return corner(cell) + Point{kCellSide / 2, kCellSide / 2}; }
  /// One unit from the near cell towards the far.
  Point heading(Edge edge) const {
    return {grid_.column(edge.far) - grid_.column(edge.near), grid_.row(edge.far) - grid_.row(edge.near)};
  }
  Point middle(Edge edge) const { return centre(edge.near) + heading(edge) * (kCellSide / 2); }
  /// Where a candidate is pencilled, and how large.
  Point pencilSpot(Cell cell, int digit) const;
  int pencilSize() const;

  void rectangle(Layer layer, std::string_view style, Point corner, Point size, int rounding = 0);
  void circle(Layer layer, std::string_view style, Point centre, int radius);
  void path(Layer layer, std::string_view style, const std::vector<Point>& points, bool closed = false);
  /// `at` is the middle of the text's height.
  void text(Layer layer, std::string_view style, Point at, int size, std::string_view words);

  /// These two follow the puzzle's looks.
  void digit(std::string_view style, Cell cell, int digit);
  void pencilMark(std::string_view style, Cell cell, int digit);
  void fill(Layer layer, std::string_view style, Cell cell) {
    rectangle(layer, style, corner(cell), {kCellSide, kCellSide});
  }
  void edgeLine(Layer layer, std::string_view style, Edge edge);
  /// A line round the cells, `inset` inside their rim.
  void outline(std::string_view style, std::span<const Cell> cells, int inset);
  /// A few figures on a white label, as near to `at` as it can be without covering anything.
  void badge(std::string_view style, Point at, std::string words);
  /// The same on an edge. If it `points`, a tip shows that its figures are those of the near cell.
  void edgeBadge(std::string_view style, Edge edge, std::vector<std::string> lines, bool points);
  /// Keeps badges off a shape. Figures and clues need not ask.
  void keepClear(Box box) { layout_.reserve(box); }

  std::vector<Shape> shapes() &&;

 private:
  struct Badge {
    std::string style;
    Point at;
    std::vector<std::string> lines;
    /// Unit vectors, or zero.
    Point along{};
    Point tip{};
  };

  void drawBadge(const Badge& badge);
  int pencilsAcross() const;
  void symbol(std::string_view style, Point at, int size, int digit);

  const Grid& grid_;
  Looks looks_;
  std::vector<Shape> shapes_;
  BadgeLayout layout_;
  /// They are placed last, when all that they must avoid is known.
  std::vector<Badge> badges_;
};

}  // namespace dueldoku
