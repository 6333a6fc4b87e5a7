#include "dueldoku/explain/pictures/clue_marks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/explain/pictures/step_overlay.hpp"

namespace dueldoku {
namespace {

constexpr int kFrameRadius = 25;
/// The room for one figure beyond the rim.
constexpr int kOutsidePitch = 28;

/// How many figures stand beyond the rim at each cell, by the way that they are read.
using OutsideDepths = std::map<std::pair<Cell, Direction>, int>;

void drawDuelMark(const Fact& clue, Canvas& canvas) {
  const Point at = canvas.middle(clue.edge());
  const Point ahead = canvas.heading(clue.edge());
  const Point side = ahead.across();
  if (clue.kind == Fact::Kind::Tie) {
    canvas.path(Layer::Clues, "diamond", {at + ahead * 8, at + side * 8, at - ahead * 8, at - side * 8},
                true);
  } else {
    canvas.path(
        Layer::Clues, "arrow",
        {at + ahead * 13, at + ahead * 2 + side * 9, at + ahead * 2 + side * 3, at - ahead * 11 + side * 3,
         at - ahead * 11 - side * 3, at + ahead * 2 - side * 3, at + ahead * 2 - side * 9},
        true);
  }
}

/// At the cell's rim, clear of its digit.
void drawBearing(Cell cell, const Bearing& bearing, bool hollow, Canvas& canvas) {
  const Point ahead{bearing.right, bearing.down};
  const bool diagonal = ahead.x != 0 && ahead.y != 0;
  const Point tip = canvas.centre(cell) + ahead * (diagonal ? 25 : 27);
  const Point base = tip - ahead * (diagonal ? 6 : 8);
  const Point side = ahead.across() * (diagonal ? 5 : 7);
  canvas.path(Layer::Lines, "bearing", {base, base - ahead * 5});
  canvas.path(Layer::Clues, hollow ? "bearing hollow" : "bearing", {tip, base + side, base - side}, true);
}

/// So far from one point towards another.
Point towards(Point from, Point to, double distance) {
  const double scale = distance / std::hypot(to.x - from.x, to.y - from.y);
  return {static_cast<int>(std::lround((to.x - from.x) * scale)),
          static_cast<int>(std::lround((to.y - from.y) * scale))};
}

void drawStroke(const Sketch& sketch, Canvas& canvas) {
  std::vector<Point> points;
  for (const Cell cell : sketch.path) points.push_back(canvas.centre(cell));
  if (sketch.stroke != Sketch::Stroke::Arrow)
    return canvas.path(Layer::Lines, sketch.stroke == Sketch::Stroke::Line ? "sum-line" : "sum-line thin",
                       points);
  canvas.circle(Layer::Lines, "shaft", points.front(), kFrameRadius);
  const Point back = towards(points.back(), points[points.size() - 2], 7);
  points.front() = points.front() + towards(points.front(), points[1], kFrameRadius);
  // Past the middle, so that a digit does not hide the head.
  const Point tip = points.back() = points.back() - back * 3;
  canvas.path(Layer::Lines, "shaft", points);
  canvas.path(Layer::Lines, "shaft", {tip + back + back.across(), tip, tip + back - back.across()});
}

void drawOutside(Cell first, const Sketch& sketch, int& depth, Canvas& canvas) {
  const Point outwards = canvas.heading({canvas.grid().neighbour(first, sketch.inwards), first});
  for (auto figure = sketch.outside.rbegin(); figure != sketch.outside.rend(); ++figure) {
    const Point at = canvas.centre(first) + outwards * (kCellSide / 2 + 20 + kOutsidePitch * depth++);
    if (sketch.frame == Sketch::Frame::Circle) canvas.circle(Layer::Lines, "outside", at, 13);
    if (sketch.frame == Sketch::Frame::Square)
      canvas.rectangle(Layer::Lines, "outside", at - Point{12, 12}, {24, 24});
    canvas.text(Layer::Figures, "outside-figure", at, 16, *figure);
  }
}

void drawSketch(const Fact& clue, OutsideDepths& depths, Canvas& canvas) {
  const Sketch sketch = clue.clueKind->sketch(clue);
  if (!sketch.outside.empty()) return drawOutside(clue.a, sketch, depths[{clue.a, sketch.inwards}], canvas);
  if (!sketch.path.empty()) drawStroke(sketch, canvas);
  if (sketch.labelled.near != kNoCell) {
    canvas.circle(Layer::Clues, "tag", canvas.middle(sketch.labelled), 9);
    return canvas.text(Layer::Figures, "tag-letter", canvas.middle(sketch.labelled), 12, sketch.label);
  }
  // A circle that four cells share is a dot where they meet.
  if (sketch.frame == Sketch::Frame::Circle && clue.cells.size() == 4)
    return canvas.circle(Layer::Clues, "tag", canvas.corner(clue.cells.max()), 9);
  if (sketch.frame == Sketch::Frame::Circle)
    canvas.circle(Layer::Lines, "frame", canvas.centre(clue.a), kFrameRadius);
  if (sketch.frame == Sketch::Frame::Square)
    canvas.rectangle(Layer::Lines, "frame", canvas.centre(clue.a) - Point{22, 22}, {44, 44});
  if (sketch.frame == Sketch::Frame::Cage) canvas.outline("cage", clue.cells.list(), 6);
  for (const int bearing : sketch.arrows)
    drawBearing(clue.a, kCompass.at(bearing), sketch.hollowArrows, canvas);
  if (!sketch.label.empty())
    canvas.text(Layer::Figures, "letter clue-label", canvas.corner(clue.a) + Point{4, 10}, 13, sketch.label);
}

}  // namespace

void drawClues(const Facts& clues, Canvas& canvas) {
  OutsideDepths depths;
  for (const Fact& clue : clues) {
    if (clue.kind == Fact::Kind::Beats || clue.kind == Fact::Kind::Tie) drawDuelMark(clue, canvas);
    if (clue.kind == Fact::Kind::Clue) drawSketch(clue, depths, canvas);
    if (clue.kind == Fact::Kind::Score) {
      canvas.text(Layer::Figures, "score", canvas.corner(clue.a) + Point{kCellSide - 4, kCellSide - 9}, 13,
                  signedText(clue.points.min()));
    }
  }
}

bool hasLabel(const Facts& clues, Cell cell) {
  return std::any_of(clues.begin(), clues.end(), [&](const Fact& clue) {
    if (clue.kind != Fact::Kind::Clue || clue.a != cell) return false;
    const Sketch sketch = clue.clueKind->sketch(clue);
    return !sketch.label.empty() && sketch.labelled.near == kNoCell;
  });
}

OutsideRoom outsideRoomFor(const Facts& clues) {
  OutsideDepths depths;
  OutsideRoom room;
  for (const Fact& clue : clues) {
    const Sketch sketch = clue.kind == Fact::Kind::Clue ? clue.clueKind->sketch(clue) : Sketch{};
    if (sketch.outside.empty()) continue;
    const int depth = depths[{clue.a, sketch.inwards}] += static_cast<int>(sketch.outside.size());
    int& side =
        sketch.inwards == Direction::Right || sketch.inwards == Direction::Down ? room.before : room.after;
    side = std::max(side, depth * kOutsidePitch + 4);
  }
  return room;
}

}  // namespace dueldoku
