#include "dueldoku/formats/sudokupad/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/colours.hpp"

namespace dueldoku::sudokupad {
namespace {

// These distances are measured in cells.
/// How far a point may be from where it is meant to be.
constexpr double kSlack = 0.04;
/// How far a mark's centre may be from the middle of its edge.
constexpr double kMarkReach = 0.2;
constexpr double kLargestMark = 0.7;
/// A number this far from its cell's centre, both ways, is in a corner.
constexpr double kCornerDistance = 0.12;

/// An edge, and a way to measure from its middle.
struct EdgeFrame {
  Edge edge;
  Spot middle;
  bool inRow;

  /// Towards the far cell.
  double across(Spot spot) const { return inRow ? spot.column - middle.column : spot.row - middle.row; }
  double along(Spot spot) const { return inRow ? spot.row - middle.row : spot.column - middle.column; }
  Fact arrow(bool towardsFar) const { return Fact::beats(towardsFar ? edge : edge.reversed()); }
};

std::optional<EdgeFrame> edgeNear(Spot spot, const Grid& grid) {
  for (const bool inRow : {true, false}) {
    const Spot middle = inRow ? Spot{std::floor(spot.row) + 0.5, std::round(spot.column)}
                              : Spot{std::round(spot.row), std::floor(spot.column) + 0.5};
    if (std::max(std::abs(spot.row - middle.row), std::abs(spot.column - middle.column)) > kMarkReach)
      continue;
    const std::optional<Cell> near = cellAt(middle.row - 0.5, middle.column - 0.5, grid);
    const std::optional<Cell> far = cellAt(middle.row, middle.column, grid);
    if (near && far) return EdgeFrame{{*near, *far}, middle, inRow};
  }
  return std::nullopt;
}

struct Span {
  double low;
  double high;

  double length() const { return high - low; }
  double middle() const { return (low + high) / 2; }
};

template <class Measure>
Span spanOf(const std::vector<Spot>& points, const Measure& measure) {
  Span span{measure(points.front()), measure(points.front())};
  for (const Spot point : points)
    span = {std::min(span.low, measure(point)), std::max(span.high, measure(point))};
  return span;
}

/// A shape that is pointed at one end is an arrow. One that is pointed at both is a diamond if it is widest
/// in the middle, and otherwise an arrow with its shaft.
std::optional<Fact> outlineClue(const std::vector<Spot>& points, const EdgeFrame& frame, Span across,
                                Span along) {
  if (along.length() < 2 * kSlack || along.length() > kLargestMark) return std::nullopt;
  const auto offAxis = [&](Spot point) { return std::abs(frame.along(point) - along.middle()); };
  const auto pointedAt = [&](double end) {
    return std::none_of(points.begin(), points.end(), [&](Spot point) {
      return std::abs(frame.across(point) - end) < across.length() / 8 && offAxis(point) > along.length() / 8;
    });
  };
  std::vector<Spot> widest;
  std::copy_if(points.begin(), points.end(), std::back_inserter(widest),
               [&](Spot point) { return offAxis(point) > along.length() * 0.45; });
  const Span barbs = spanOf(widest, [&](Spot point) { return frame.across(point); });
  if (barbs.length() > across.length() / 8) return std::nullopt;
  const bool pointedFar = pointedAt(across.high);
  if (pointedFar != pointedAt(across.low)) return frame.arrow(pointedFar);
  if (!pointedFar) return std::nullopt;
  const double lead = barbs.middle() - across.middle();
  if (std::abs(lead) > across.length() / 8) return frame.arrow(lead > 0);
  const bool closed = std::hypot(points.front().row - points.back().row,
                                 points.front().column - points.back().column) < kSlack;
  const bool fourCorners = points.size() >= 5 && points.size() <= 6 && widest.size() >= 2;
  const auto atTip = [&](double end) {
    return std::count_if(points.begin(), points.end(),
                         [&](Spot point) { return std::abs(frame.across(point) - end) < kSlack; });
  };
  const bool square = std::abs(across.length() - along.length()) < across.length() / 2 &&
                      atTip(across.low) <= 2 && atTip(across.high) <= 2;
  return fourCorners && square && (closed || points.size() == 6) ? std::optional(Fact::tie(frame.edge))
                                                                 : std::nullopt;
}

/// In ASCII, without spaces and the selectors that ask for an emoji.
std::string plainSigns(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t code = takeUtf8(text);
    if (code != U'\uFE0E' && code != U'\uFE0F' && lookalikeOf(code) != ' ') plain += lookalikeOf(code);
  }
  return plain;
}

std::optional<int> scoreIn(std::string_view text) {
  const std::string plain = plainSigns(text);
  const std::string_view digits =
      std::string_view(plain).substr(plain.starts_with('+') || plain.starts_with('-') ? 1 : 0);
  int size = 0;
  if (!holdsOnly(digits, "0123456789") ||
      std::from_chars(digits.data(), digits.data() + digits.size(), size).ec != std::errc() ||
      size > 3 * kLargestChaosSize) {
    return std::nullopt;
  }
  return plain.starts_with('-') ? -size : size;
}

/// How many quarter turns the angle is beyond `offset`, if it is a whole number of them.
std::optional<int> quarterTurns(double angle, double offset) {
  const double turns = (angle - offset) / 90;
  if (std::abs(turns - std::round(turns)) > 0.05) return std::nullopt;
  return (static_cast<int>(std::round(turns)) % 4 + 4) % 4;
}

std::optional<Fact> characterClue(const Figure& figure, const EdgeFrame& frame) {
  constexpr std::string_view kClockwise = ">v<^";
  const std::string sign = figure.text == "V" ? "v" : plainSigns(figure.text);
  const std::optional<int> turns = quarterTurns(figure.angle, 0);
  if (sign.size() != 1 || !turns) return std::nullopt;
  // The letter is a dot, not a diamond.
  if (sign == "o" && !isAscii(figure.text)) return Fact::tie(frame.edge);
  if (!isOneOf(sign.front(), kClockwise)) return std::nullopt;
  const std::size_t heading = (kClockwise.find(sign.front()) + *turns) % 4;
  if ((heading % 2 == 0) != frame.inRow) return std::nullopt;
  return frame.arrow(heading < 2);
}

}  // namespace

std::optional<Fact> clueOf(const Stroke& stroke, const Grid& grid) {
  const std::vector<Spot>& points = stroke.points;
  const Spot centre{spanOf(points, [](Spot point) { return point.row; }).middle(),
                    spanOf(points, [](Spot point) { return point.column; }).middle()};
  const std::optional<EdgeFrame> frame = edgeNear(centre, grid);
  if (!frame) return std::nullopt;
  const Span across = spanOf(points, [&](Spot point) { return frame->across(point); });
  const Span along = spanOf(points, [&](Spot point) { return frame->along(point); });
  // A chevron that stays inside a cell says that the cell is the least or the greatest.
  if (across.length() < kSlack || across.length() > 1 + kSlack || across.low > kSlack / 2 ||
      across.high < -kSlack / 2)
    return std::nullopt;
  if (!stroke.hasHead) return outlineClue(points, *frame, across, along);
  const double advance = frame->across(points.back()) - frame->across(points.front());
  if (along.length() > across.length() / 4 || std::abs(advance) < across.length() / 2) return std::nullopt;
  return frame->arrow(advance > 0);
}

std::optional<Fact> clueOf(const Figure& figure, const Grid& grid) {
  const Spot centre = figure.centre;
  if (const std::optional<int> score = scoreIn(figure.text)) {
    const auto inCorner = [](double at) {
      const double distance = std::abs(at - std::floor(at) - 0.5);
      return distance >= kCornerDistance && distance < 0.5 - kSlack / 2;
    };
    const std::optional<Cell> cell = cellAt(centre.row, centre.column, grid);
    return cell && inCorner(centre.row) && inCorner(centre.column) ? std::optional(Fact::score(*cell, *score))
                                                                   : std::nullopt;
  }
  const std::optional<EdgeFrame> frame = edgeNear(centre, grid);
  if (!frame) return std::nullopt;
  if (!figure.text.empty()) return characterClue(figure, *frame);
  const bool square = figure.width > kSlack && figure.width <= kLargestMark &&
                      std::abs(figure.width - figure.height) < kSlack;
  return square && !figure.rounded && quarterTurns(figure.angle, 45) ? std::optional(Fact::tie(frame->edge))
                                                                     : std::nullopt;
}

std::optional<Fact> clueOf(const Cage& cage, const Grid& grid) {
  const std::optional<int> score = scoreIn(cage.value);
  const std::optional<Cell> cell = cellAt(cage.cells.front().row, cage.cells.front().column, grid);
  return cage.cells.size() == 1 && score && cell ? std::optional(Fact::score(*cell, *score)) : std::nullopt;
}

std::optional<std::vector<Edge>> edgesUnder(const Stroke& stroke, const Grid& grid) {
  const auto onLine = [&](double at) {
    return std::abs(at - std::round(at)) <= kSlack && at > -1 + kSlack && at < grid.size() + 1 - kSlack;
  };
  const auto atCorner = [&](Spot point) { return onLine(point.row) && onLine(point.column); };
  if (stroke.hasHead || stroke.points.size() < 2 ||
      !std::all_of(stroke.points.begin(), stroke.points.end(), atCorner))
    return std::nullopt;
  std::vector<Edge> edges;
  for (std::size_t index = 1; index < stroke.points.size(); ++index) {
    const std::vector ends{stroke.points[index - 1], stroke.points[index]};
    const Span rows = spanOf(ends, [](Spot point) { return std::round(point.row); });
    const Span columns = spanOf(ends, [](Spot point) { return std::round(point.column); });
    if (rows.length() > 0 && columns.length() > 0) return std::nullopt;
    const int down = rows.length() > 0 ? 1 : 0;
    const int right = 1 - down;
    for (int step = 0; step < rows.length() + columns.length(); ++step) {
      const Spot far{rows.low + down * step, columns.low + right * step};
      const std::optional<Cell> before = cellAt(far.row - right, far.column - down, grid);
      const std::optional<Cell> after = cellAt(far.row, far.column, grid);
      if (before && after) edges.push_back({*before, *after});
    }
  }
  return edges;
}

std::optional<Fact> penMarkOf(const Stroke& stroke, const Grid& grid) {
  if (stroke.colour != kPenColour || stroke.hasHead || stroke.points.size() != 2) return std::nullopt;
  if (const std::optional<std::vector<Edge>> edges = edgesUnder(stroke, grid); edges && edges->size() == 1)
    return Fact::separate(edges->front().near, edges->front().far);
  const std::optional<Cell> from = cellCentredAt(stroke.points.front(), grid);
  const std::optional<Cell> to = cellCentredAt(stroke.points.back(), grid);
  return from && to && from != to ? std::optional(Fact::joined(*from, *to)) : std::nullopt;
}

std::optional<Cell> cellAt(double row, double column, const Grid& grid) {
  if (std::min(row, column) < 0 || std::max(row, column) >= grid.size()) return std::nullopt;
  return grid.cellAt(static_cast<int>(row), static_cast<int>(column));
}

std::optional<Cell> cellCentredAt(Spot spot, const Grid& grid) {
  const auto isCentred = [](double at) { return std::abs(at - std::floor(at) - 0.5) <= kSlack; };
  return isCentred(spot.row) && isCentred(spot.column) ? cellAt(spot.row, spot.column, grid) : std::nullopt;
}

std::string kindOf(const Stroke& stroke) { return stroke.hasHead ? "arrow" : "line"; }

std::string kindOf(const Figure& figure) {
  if (!figure.text.empty()) return "text";
  if (figure.rounded) return "circle";
  return std::abs(figure.width - 1) < kSlack && std::abs(figure.height - 1) < kSlack ? "coloured cell"
                                                                                     : "rectangle";
}

std::string whereIs(Spot spot, const Grid& grid) {
  // What stands on the rim still belongs to the grid.
  const auto inside = [&](double at) { return at == grid.size() ? at - 0.5 : at; };
  const std::optional<Cell> cell = cellAt(inside(spot.row), inside(spot.column), grid);
  return cell ? fmt::format("at {}", grid.name(*cell)) : "outside the grid";
}

}  // namespace dueldoku::sudokupad
