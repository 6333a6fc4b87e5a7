#include "dueldoku/explain/pictures/step_overlay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <functional>
#include <set>

#include "dueldoku/engine/state/condense.hpp"

namespace dueldoku {
namespace {

constexpr int kOutlineInset = 5;
/// From a cell's centre: outside the pencil marks, and inside the outlines.
constexpr int kBracketReach = 21;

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
        canvas.badge(fmt::format("sum {}", style),
                     canvas.corner(mark.cells.front()) + Point{kCellSide - 13, 7}, mark.label);
  }
}

/// A few values as a list, and more by what is struck or else by their bounds.
std::string measureText(Values left, Values possible) {
  const auto list = [](Values values) { return fmt::format("{}", fmt::join(values.list(), "/")); };
  if (left.size() <= 2) return list(left);
  const Values gaps = (possible & Values::between(left.min(), left.max())) - left;
  if (!gaps.empty() && (possible - left).size() <= 2) return "≠" + list(possible - left);
  if (!gaps.empty() && left.size() == 3) return list(left);
  if (left.min() == possible.min()) return fmt::format("≤{}", left.max());
  if (left.max() == possible.max()) return fmt::format("≥{}", left.min());
  return fmt::format("{}…{}", left.min(), left.max());
}

/// The bracket spans the cells that the run is sure to have, and ends in an arrow if there may be more.
void drawBracket(Cell first, Point ahead, Point side, Values lengths, std::string_view style,
                 Canvas& canvas) {
  const Point start = canvas.centre(first) + (side - ahead) * kBracketReach;
  const Point end = start + ahead * ((lengths.min() - 1) * kCellSide + 2 * kBracketReach);
  if (lengths.single())
    return canvas.path(Layer::Changes, style, {start - side * 8, start, end, end - side * 8});
  const Point tip = end + ahead * (kCellSide / 2 + 8);
  canvas.path(Layer::Changes, style, {start - side * 8, start, tip});
  canvas.path(Layer::Changes, style, {tip - ahead * 5 + side * 3, tip, tip - ahead * 5 - side * 3});
}

/// Each badge starts from a corner of its run's first cell, where there is no pencil mark and no arrow.
void drawRuns(const Facts& runs, const State& state, bool fresh, Canvas& canvas) {
  std::set<std::pair<int, int>> taken;
  for (const Fact& run : runs) {
    const Values lengths = state.lengths(run.a, run.direction());
    const bool total = run.kind == Fact::Kind::RunTotal;
    const Values left =
        total ? state.notedTotals(run.a, run.direction()) & run.possibleValues(state.grid()) : lengths;
    if (left.empty() || lengths.empty()) continue;
    const int forward = state.grid().stride(run.direction()) > 0 ? 1 : -1;
    const Point ahead = inRow(run.direction()) ? Point{forward, 0} : Point{0, forward};
    const auto cornerAt = [&](Point side) { return canvas.centre(run.a) + (ahead + side) * (kCellSide / 2); };
    Point side = (inRow(run.direction()) ? Point{0, 1} : Point{-1, 0}) * (fresh ? 1 : -1);
    if (taken.contains({cornerAt(side).x, cornerAt(side).y})) side = side * -1;
    taken.emplace(cornerAt(side).x, cornerAt(side).y);
    drawBracket(run.a, ahead, side, lengths, fresh ? "bracket" : "bracket noted", canvas);
    const char* lengthSign = inRow(run.direction()) ? "↔" : "↕";
    canvas.badge(fresh ? "measure new" : "measure noted", cornerAt(side),
                 (total ? "Σ" : lengthSign) + measureText(left, run.possibleValues(state.grid())));
  }
}

/// The lengths and totals that the step finds, and those that it cites and the borders do not show.
void drawMeasures(const Step& step, const State& state, Canvas& canvas) {
  Facts found;
  std::copy_if(step.concludes.begin(), step.concludes.end(), std::back_inserter(found),
               std::mem_fn(&Fact::concernsRun));
  if (!found.empty()) {
    State after = state;
    after.apply(step.concludes);
    drawRuns(condense(state.grid(), found), after, true, canvas);
  }
  if (!step.cases.empty()) return;
  Facts cited;
  for (const Fact& noted : state.runs()) {
    const auto same = [&](const Fact& fact) { return fact.measuresSameRun(noted); };
    if (std::any_of(step.because.begin(), step.because.end(), same) &&
        std::none_of(found.begin(), found.end(), same))
      cited.push_back(noted);
  }
  drawRuns(cited, state, false, canvas);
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
  if (fact.kind != Fact::Kind::Joined && fact.kind != Fact::Kind::Separate) return;
  const bool joins = fact.kind == Fact::Kind::Joined;
  if (!touching)
    return canvas.path(Layer::Changes, joins ? "far-link" : "far-cut",
                       {canvas.centre(fact.a), canvas.centre(fact.b)});
  const Point reach = canvas.heading(fact.edge()) * 9;
  if (!joins) return;
  const Point at = canvas.middle(fact.edge());
  canvas.path(Layer::Changes, "link", {at - reach, at + reach});
  canvas.keepClear(Box::around(at, {std::abs(reach.x) + 3, std::abs(reach.y) + 3}));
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
  drawMeasures(step, state, canvas);
  drawNewBorders(step, state, canvas);
}

}  // namespace dueldoku
