// Finds room for the badges of a picture, so that none covers a figure, a clue or another badge.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace dueldoku {

struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(int factor) const { return {x * factor, y * factor}; }
  /// A quarter turn.
  Point across() const { return {-y, x}; }
};

struct Box {
  Point low;
  Point high;

  static Box around(Point centre, Point half) { return {centre - half, centre + half}; }
  Box movedBy(Point shift) const { return {low + shift, high + shift}; }
  bool meets(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
  bool within(const Box& other) const {
    return low.x >= other.low.x && high.x <= other.high.x && low.y >= other.low.y && high.y <= other.high.y;
  }
};

/// An estimate, since the font is the reader's.
int drawnWidth(std::string_view words, int fontSize);

class BadgeLayout {
 public:
  explicit BadgeLayout(Box paper) : paper_(paper) {}

  void reserve(Box box) { taken_.push_back(box); }
  /// Reserves the free place nearest to `wanted` and returns the shift to it, if there is one nearby. A badge
  /// on an edge would rather slide `along` it than leave it.
  std::optional<Point> place(Box wanted, Point along);

 private:
  Box paper_;
  std::vector<Box> taken_;
};

}  // namespace dueldoku
