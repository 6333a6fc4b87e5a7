#include "dueldoku/explain/pictures/canvas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include <cmath>
#include <numbers>
#include "dueldoku/explain/words/symbols.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

/// Pencil marks keep clear of the arrows at the edges and the score in the corner.
constexpr int kPencilBlock = 36;
constexpr int kDigitSize = 34;
constexpr double kClockHand = 19;
constexpr int kBadgeFont = 10;
constexpr int kBadgeTip = 5;
/// A badge that had to move further than this gets a line back to its place.
constexpr int kLooseBadge = 24;
/// How far a badge may stick out over the rim.
constexpr int kBadgeOverhang = 9;

bool mustStayClear(Layer layer) { return layer == Layer::Figures || layer == Layer::Clues; }

}  // namespace

std::string escapeMarkup(std::string_view text) {
  std::string safe;
  for (const char each : printable(text)) {
    constexpr std::string_view kSpecial = "<>&\"'";
    constexpr std::array kEntities{"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    if (const std::size_t special = kSpecial.find(each); special != std::string_view::npos) {
      safe += kEntities.at(special);
    } else {
      safe += each;
    }
  }
  return safe;
}

std::string escapeLines(std::string_view text) {
  std::vector<std::string> lines = printableLines(text);
  for (std::string& line : lines) line = escapeMarkup(line);
  return fmt::format("{}", fmt::join(lines, " <br>"));
}

Canvas::Canvas(const Grid& grid, Looks looks)
    : grid_(grid),
      looks_(std::move(looks)),
      layout_({Point{-1, -1} * kBadgeOverhang, Point{1, 1} * (grid.size() * kCellSide + kBadgeOverhang)}) {}

int Canvas::pencilsAcross() const {
  int across = 2;
  while (across * across < grid_.size()) ++across;
  return across;
}

int Canvas::pencilSize() const {
  return std::min(13, (grid_.size() > kLargestChaosSize ? kCellSide - 10 : kPencilBlock) / pencilsAcross());
}

Point Canvas::pencilSpot(Cell cell, int digit) const {
  if (looks_.pencil == Looks::Pencil::Clock) {
    // On a dial of twelve hours, or of as many as there are digits.
    const double angle = 2 * std::numbers::pi * digit / std::max(12, grid_.size());
    return centre(cell) + Point{static_cast<int>(std::lround(kClockHand * std::sin(angle))),
                                -static_cast<int>(std::lround(kClockHand * std::cos(angle)))};
  }
  const int across = pencilsAcross();
  const int down = (grid_.size() + across - 1) / across;
  const auto offset = [&](int index, int count) { return (2 * index + 1 - count) * pencilSize() / 2; };
  return centre(cell) + Point{offset((digit - 1) % across, across), offset((digit - 1) / across, down) - 1};
}

void Canvas::rectangle(Layer layer, std::string_view style, Point corner, Point size, int rounding) {
  const std::string corners = rounding == 0 ? "" : fmt::format(" rx='{}'", rounding);
  shapes_.push_back({layer, fmt::format("<rect class='{}' x='{}' y='{}' width='{}' height='{}'{}/>", style,
                                        corner.x, corner.y, size.x, size.y, corners)});
}

void Canvas::circle(Layer layer, std::string_view style, Point centre, int radius) {
  if (mustStayClear(layer)) keepClear(Box::around(centre, {radius, radius}));
  shapes_.push_back(
      {layer, fmt::format("<circle class='{}' cx='{}' cy='{}' r='{}'/>", style, centre.x, centre.y, radius)});
}

void Canvas::path(Layer layer, std::string_view style, const std::vector<Point>& points, bool closed) {
  if (mustStayClear(layer)) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    keepClear({{left.x - 1, top.y - 1}, {right.x + 1, bottom.y + 1}});
  }
  std::string data;
  for (const Point point : points) data += fmt::format("{}{} {}", data.empty() ? 'M' : 'L', point.x, point.y);
  shapes_.push_back({layer, fmt::format("<path class='{}' d='{}{}'/>", style, data, closed ? "Z" : "")});
}

void Canvas::text(Layer layer, std::string_view style, Point at, int size, std::string_view words) {
  // Digits stand about 0.7 of the font size above the baseline. Not every renderer can centre text itself.
  const int baseline = at.y + (size * 35 + 50) / 100;
  if (mustStayClear(layer)) {
    const int width = drawnWidth(words, size);
    // The style sheet anchors a score at its end and a letter at its start.
    int left = at.x - (style == "score" ? width : (width + 1) / 2);
    if (style.starts_with("letter")) left = at.x;
    keepClear({{left, baseline - (size * 3 + 3) / 4 - 1}, {left + width + 1, baseline + 1}});
  }
  shapes_.push_back({layer, fmt::format("<text class='{}' x='{}' y='{}' font-size='{}'>{}</text>", style,
                                        at.x, baseline, size, escapeMarkup(words))});
}

void Canvas::symbol(std::string_view style, Point at, int size, int digit) {
  const std::string shown = symbolOf(digit, looks_);
  const auto colour = std::find(kColourSymbols.begin(), kColourSymbols.end(), shown);
  if (colour == kColourSymbols.end()) return text(Layer::Figures, style, at, size, shown);
  circle(Layer::Figures, fmt::format("disc d{} {}-disc", colour - kColourSymbols.begin(), style), at,
         size * 9 / 20);
}

void Canvas::digit(std::string_view style, Cell cell, int digit) {
  symbol(style, centre(cell), kDigitSize, digit);
}

void Canvas::pencilMark(std::string_view style, Cell cell, int digit) {
  const Point at = pencilSpot(cell, digit);
  if (looks_.pencil == Looks::Pencil::Dots)
    return circle(Layer::Figures, style, at, std::max(2, pencilSize() / 4));
  if (looks_.pencil == Looks::Pencil::Digits) return symbol(style, at, pencilSize(), digit);
  path(Layer::Figures, fmt::format("hand {}-hand", style), {centre(cell), at});
}

void Canvas::edgeLine(Layer layer, std::string_view style, Edge edge) {
  const Point half = heading(edge.near < edge.far ? edge : edge.reversed()).across() * (kCellSide / 2);
  path(layer, style, {middle(edge) - half, middle(edge) + half});
}

void Canvas::outline(std::string_view style, std::span<const Cell> cells, int inset) {
  const std::set<Cell> members(cells.begin(), cells.end());
  const auto has = [&](Cell cell, Point step) {
    const int row = grid_.row(cell) + step.y;
    const int column = grid_.column(cell) + step.x;
    return row >= 0 && column >= 0 && column < grid_.size() && members.contains(grid_.cellAt(row, column));
  };
  std::string data;
  for (const Cell cell : members) {
    for (const Point out : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
      if (has(cell, out)) continue;
      // A side stops short at an outer corner, runs on at an inner one, and meets its neighbour otherwise.
      const auto end = [&](Point along) {
        const int bend = has(cell, along + out) ? inset : 0;
        return centre(cell) + out * (kCellSide / 2 - inset) +
               along * (kCellSide / 2 + (has(cell, along) ? bend : -inset));
      };
      const Point from = end(out.across());
      const Point to = end(out.across() * -1);
      data += fmt::format("M{} {}L{} {}", from.x, from.y, to.x, to.y);
    }
  }
  shapes_.push_back({Layer::Outlines, fmt::format("<path class='{}' d='{}'/>", style, data)});
}

void Canvas::badge(std::string_view style, Point at, std::string words) {
  badges_.push_back({std::string(style), at, {std::move(words)}});
}

void Canvas::edgeBadge(std::string_view style, Edge edge, std::vector<std::string> lines, bool points) {
  // These go first, since away from its edge such a badge says least.
  const auto others = std::find_if(badges_.begin(), badges_.end(),
                                   [](const Badge& each) { return each.along.x == 0 && each.along.y == 0; });
  badges_.insert(others, {std::string(style), middle(edge), std::move(lines), heading(edge).across(),
                          heading(edge) * (points ? -1 : 0)});
}

void Canvas::drawBadge(const Badge& badge) {
  const int count = static_cast<int>(badge.lines.size());
  Point half{kBadgeFont / 2 + 1, (count * kBadgeFont + 3) / 2};
  for (const std::string& line : badge.lines)
    half.x = std::max(half.x, (drawnWidth(line, kBadgeFont) + 4) / 2);
  // The outline is drawn half outside the label.
  Box wanted = Box::around(badge.at, half + Point{1, 1});
  Point& pointed = badge.tip.x + badge.tip.y < 0 ? wanted.low : wanted.high;
  pointed = pointed + badge.tip * (kBadgeTip - 1);
  const std::optional<Point> shift = layout_.place(wanted, badge.along);
  // The sentence has the figure too, so a badge without room is better left out than laid over another.
  if (!shift) return;
  const Point at = badge.at + *shift;
  if (std::max(std::abs(shift->x), std::abs(shift->y)) > kLooseBadge)
    path(Layer::Changes, "leader", {badge.at, at});
  rectangle(Layer::Badges, "badge " + badge.style, at - half, half * 2, 4);
  if (badge.tip.x != 0 || badge.tip.y != 0) {
    // The tip stays near the edge's middle, so that it points into the right cell after the label has slid.
    const auto offset = [](int way, int reach, int moved) {
      return way != 0 ? way * reach : std::clamp(-moved, kBadgeTip - reach, reach - kBadgeTip);
    };
    const Point base =
        at + Point{offset(badge.tip.x, half.x, shift->x), offset(badge.tip.y, half.y, shift->y)};
    const Point side = badge.tip.across() * kBadgeTip;
    path(Layer::Badges, "nib " + badge.style, {base + side, base + badge.tip * kBadgeTip, base - side}, true);
  }
  for (int line = 0; line < count; ++line) {
    text(Layer::BadgeText, "badge-text", at + Point{0, (2 * line + 1 - count) * kBadgeFont / 2}, kBadgeFont,
         badge.lines[line]);
  }
}

std::vector<Shape> Canvas::shapes() && {
  for (const Badge& badge : badges_) drawBadge(badge);
  std::stable_sort(shapes_.begin(), shapes_.end(),
                   [](const Shape& a, const Shape& b) { return a.layer < b.layer; });
  return std::move(shapes_);
}

}  // namespace dueldoku
