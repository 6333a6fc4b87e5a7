#include "dueldoku/explain/pictures/step_overlay.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace dueldoku {
namespace {

constexpr int kOutlineInset = 5;

void drawLink(const Mark& link, const Step& step, Canvas& canvas) {
  const std::vector ends{canvas.pencilSpot(link.cells.front(), link.digits.front()),
                         canvas.pencilSpot(link.cells.back(), link.digits.back())};
  canvas.path(Layer::Outlines, link.role == Mark::Role::StrongLink ? "strong-link" : "weak-link", ends);
  for (const std::size_t end : {0U, 1U}) {
    // A cell that the step fills shows no candidates.
    const auto fills = [&](const Fact& fact) { return fact.places() && fact.a == link.cells[end]; };
    if (std::none_of(step.concludes.begin(), step.concludes.end(), fills))
      canvas.circle(Layer::Changes, "linked", ends[end], canvas.pencilSize() * 3 / 5);
  }
}

void drawMark(const Mark& mark, const Step& step, Canvas& canvas) {
  const char* style = mark.role == Mark::Role::Run ? "run" : "other-run";
  switch (mark.role) {
    case Mark::Role::Area:
      for (const Cell cell : mark.cells) canvas.fill(Layer::Shade, "area", cell);
      return canvas.outline("area-line", mark.cells, kOutlineInset - 1);
    case Mark::Role::Focus:
      return canvas.outline("focus", mark.cells, kOutlineInset);
    case Mark::Role::Blocked:
      for (const Cell cell : mark.cells) {
        for (const Point arm : {Point{20, 20}, Point{20, -20}}) {
          canvas.path(Layer::Changes, "blocked", {canvas.centre(cell) - arm, canvas.centre(cell) + arm});
        }
      }
      return;
    case Mark::Role::StrongLink:
    case Mark::Role::WeakLink:
      return drawLink(mark, step, canvas);
    case Mark::Role::Run:
    case Mark::Role::OtherRun:
      canvas.outline(style, mark.cells, kOutlineInset);
      if (!mark.label.empty())
        canvas.badge(style, canvas.corner(mark.cells.front()) + Point{kCellSide - 11, 9}, mark.label);
  }
}

/// A few points as a list, and more by their range.
std::string pointsText(Points points) {
  if (points.size() > 2 && points == Points::between(points.min(), points.max())) {
    return fmt::format("{}…{}", signedText(points.min()), signedText(points.max()));
  }
  std::string text;
  for (const int value : points) text.append(text.empty() ? "" : "/").append(signedText(value));
  return text;
}

void drawPoints(const Fact& fact, const State& state, Canvas& canvas) {
  const Points left = fact.allowedPoints() & state.points(fact.edge());
  const Points possible = state.grid().pointsAt(fact.edge());
  std::string text = pointsText(left);
  if (left.size() > 1 && !fact.allowedPoints().has(possible.max()) &&
      fact.allowedPoints().has(possible.min()) && left.max() >= 0) {
    if (Points::between(possible.min(), left.max()).within(fact.allowedPoints()))
      text = "≤" + signedText(left.max());
  }
  const Point ahead = canvas.heading(fact.edge());
  const Point clearOfScore{ahead.y > 0 ? -12 : 0, ahead.x > 0 ? -5 : 0};
  if (!left.empty()) canvas.badge("new", canvas.middle(fact.edge()) - ahead * 10 + clearOfScore, text);
}

void drawDigits(const Fact& fact, const State& state, Canvas& canvas) {
  if (fact.places()) {
    canvas.circle(Layer::Changes, "ring", canvas.centre(fact.a), 20);
    if (state.digit(fact.a) != 0) return;
    return canvas.digit("placed", fact.a, fact.values.min());
  }
  for (const int digit :
       state.digit(fact.a) == 0 ? state.candidates(fact.a) - fact.allowedValues() : Values{}) {
    const Point at = canvas.pencilSpot(fact.a, digit);
    canvas.path(Layer::Strikes, "strike", {at + Point{-5, 5}, at + Point{5, -5}});
  }
}

void drawConclusion(const Fact& fact, const State& state, Canvas& canvas) {
  const bool touching = fact.b != kNoCell && canvas.grid().distance(fact.a, fact.b) == 1;
  if (fact.kind == Fact::Kind::Digit) return drawDigits(fact, state, canvas);
  if (fact.kind == Fact::Kind::EdgePoints) return drawPoints(fact, state, canvas);
  if (fact.kind == Fact::Kind::NoTie) return canvas.badge("new", canvas.middle(fact.edge()), "≠");
  if (fact.kind != Fact::Kind::Joined && fact.kind != Fact::Kind::Separate) return;
  const bool joins = fact.kind == Fact::Kind::Joined;
  if (!touching)
    return canvas.path(Layer::Changes, joins ? "far-link" : "far-cut",
                       {canvas.centre(fact.a), canvas.centre(fact.b)});
  const Point reach = canvas.heading(fact.edge()) * 9;
  if (joins)
    canvas.path(Layer::Changes, "link",
                {canvas.middle(fact.edge()) - reach, canvas.middle(fact.edge()) + reach});
}

/// One conclusion can draw a border along several edges, since separation holds between whole fragments.
void drawNewBorders(const Step& step, const State& state, Canvas& canvas) {
  State after = state;
  for (const Fact& fact : step.concludes) {
    if (fact.kind != Fact::Kind::Joined) after.apply(fact);
  }
  for (const Edge edge : canvas.grid().edges()) {
    if (after.separate(edge.near, edge.far) && !state.separate(edge.near, edge.far))
      canvas.edgeLine(Layer::Changes, "new-border", edge);
  }
}

}  // namespace

std::string signedText(int value) {
  return value == 0 ? "0" : fmt::format("{}{}", value > 0 ? "+" : "−", std::abs(value));
}

Values struckBy(const Step& step, Cell cell) {
  Values struck;
  for (const Fact& fact : step.concludes) {
    if (fact.kind == Fact::Kind::Digit && fact.a == cell)
      struck |= Values::everything() - fact.allowedValues();
  }
  return struck;
}

void drawStep(const Step& step, const State& state, Canvas& canvas) {
  for (const Mark& mark : step.witness) drawMark(mark, step, canvas);
  for (const Case& each : step.cases) canvas.outline("what-if", each.suppose.mentions(), kOutlineInset);
  for (const Fact& fact : step.concludes) drawConclusion(fact, state, canvas);
  drawNewBorders(step, state, canvas);
}

}  // namespace dueldoku
