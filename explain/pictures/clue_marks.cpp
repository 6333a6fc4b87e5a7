#include "dueldoku/explain/pictures/clue_marks.hpp"

#include <algorithm>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/explain/pictures/step_overlay.hpp"

namespace dueldoku {
namespace {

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

void drawSketch(const Fact& clue, Canvas& canvas) {
  const Sketch sketch = clue.clueKind->sketch(clue);
  if (sketch.frame == Sketch::Frame::Circle) canvas.circle(Layer::Lines, "frame", canvas.centre(clue.a), 25);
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
  for (const Fact& clue : clues) {
    if (clue.kind == Fact::Kind::Beats || clue.kind == Fact::Kind::Tie) drawDuelMark(clue, canvas);
    if (clue.kind == Fact::Kind::Clue) drawSketch(clue, canvas);
    if (clue.kind == Fact::Kind::Score) {
      canvas.text(Layer::Figures, "score", canvas.corner(clue.a) + Point{kCellSide - 4, kCellSide - 9}, 13,
                  signedText(clue.points.min()));
    }
  }
}

bool hasLabel(const Facts& clues, Cell cell) {
  return std::any_of(clues.begin(), clues.end(), [&](const Fact& clue) {
    return clue.kind == Fact::Kind::Clue && clue.a == cell && !clue.clueKind->sketch(clue).label.empty();
  });
}

}  // namespace dueldoku
