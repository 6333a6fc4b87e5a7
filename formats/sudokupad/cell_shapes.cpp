#include "dueldoku/formats/sudokupad/cell_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

#include "dueldoku/clues/cages/cage.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/colours.hpp"
#include "dueldoku/formats/sudokupad/shapes.hpp"

namespace dueldoku::sudokupad {
namespace {

/// North, east, south and west, by their places in `kCompass`.
constexpr Values kStraightBearings{0, 2, 4, 6};

/// A circle or square round the digit of a cell, or a small arrow in a cell.
struct CellShape {
  Shape shape;
  Cell cell;
  Values bearings{};
};

std::optional<CellShape> cellShapeOf(const Figure& figure, const Grid& grid) {
  constexpr double kSmallestFrame = 0.45;
  // A square that fills its cell is a colour.
  constexpr double kLargestSquare = 0.96;
  const std::optional<Cell> cell = cellCentredAt(figure.centre, grid);
  if (!cell || !figure.text.empty() || isInvisible(figure) || figure.width < kSmallestFrame ||
      figure.width > (figure.rounded ? 1 : kLargestSquare) || std::abs(figure.width - figure.height) > 0.05)
    return std::nullopt;
  return CellShape{figure.rounded ? Shape::Circles : Shape::Squares, *cell};
}

/// An arrow that crosses an edge near its middle belongs to a duel, unless the puzzle has none.
std::optional<CellShape> cellShapeOf(const Stroke& stroke, const Grid& grid, bool hasDuels) {
  constexpr double kLongestArrow = 1.2;
  if (!stroke.hasHead || stroke.points.size() != 2 || (hasDuels && clueOf(stroke, grid))) return std::nullopt;
  const Spot tail = stroke.points.front();
  const double down = stroke.points.back().row - tail.row;
  const double right = stroke.points.back().column - tail.column;
  const double length = std::hypot(down, right);
  const double eighths = std::atan2(right, -down) * 4 / std::numbers::pi;
  const std::optional<Cell> cell =
      cellCentredAt({std::floor(tail.row) + 0.5, std::floor(tail.column) + 0.5}, grid);
  if (!cell || length == 0 || length > kLongestArrow || std::abs(eighths - std::round(eighths)) > 0.2)
    return std::nullopt;
  return CellShape{stroke.colour == kGreyArrowColour ? Shape::GreyArrows : Shape::Arrows,
                   *cell,
                   {(static_cast<int>(std::round(eighths)) + 8) % 8}};
}

std::optional<Fact> cageClueOf(const Cage& cage, const Grid& grid) {
  Fact clue{.kind = Fact::Kind::Clue, .clueKind = &kCage};
  for (const Spot spot : cage.cells) {
    const std::optional<Cell> cell = cellCentredAt(spot, grid);
    if (!cell) return std::nullopt;
    clue.cells.add(*cell);
  }
  const std::string_view text = trimmed(cage.value);
  int total = 0;
  if (holdsOnly(text, "0123456789")) std::from_chars(text.data(), text.data() + text.size(), total);
  if (total < 1 || total >= kTotalLimit || clue.cells.size() > grid.size()) return std::nullopt;
  clue.a = clue.cells.min();
  clue.values = {total};
  return clue;
}

class CellClueReader {
 public:
  CellClueReader(Drawing& drawing, const Meanings& meanings, const Grid& grid, bool hasDuels)
      : drawing_(drawing), meanings_(meanings), grid_(grid), hasDuels_(hasDuels) {}

  CellClues read() {
    for (const Stroke& stroke : drawing_.strokes) note(cellShapeOf(stroke, grid_, hasDuels_));
    for (const Figure& figure : drawing_.figures) note(cellShapeOf(figure, grid_));
    std::erase_if(drawing_.strokes,
                  [&](const Stroke& each) { return isAccountedFor(cellShapeOf(each, grid_, hasDuels_)); });
    std::erase_if(drawing_.figures,
                  [&](const Figure& each) { return isAccountedFor(cellShapeOf(each, grid_)); });
    for (const auto& [shape, cells] : drawn_) {
      if (const ClueKind* kind = kindOf(shape)) {
        addClues(shape, *kind);
      } else if (!isOrnament(shape)) {
        result_.unexplained.insert(shape == Shape::GreyArrows ? Shape::Arrows : shape);
      }
    }
    takeCages();
    return std::move(result_);
  }

 private:
  void note(const std::optional<CellShape>& found) {
    if (found) drawn_[found->shape][found->cell] |= found->bearings;
  }

  const ClueKind* kindOf(Shape shape) const {
    if (meanings_.kinds.contains(shape)) return meanings_.kinds.at(shape);
    return shape == Shape::GreyArrows ? kindOf(Shape::Arrows) : nullptr;
  }

  /// A shape without a meaning is only a part of another one's look if the two stand in exactly the same
  /// cells, like the circle at the foot of each arrow, or the squares that make a circle into a sun.
  bool isOrnament(Shape shape) const {
    const auto sameCell = [](const auto& a, const auto& b) { return a.first == b.first; };
    return (shape == Shape::Circles || shape == Shape::Squares) &&
           std::ranges::any_of(drawn_, [&](const auto& other) {
             return kindOf(other.first) != nullptr &&
                    std::ranges::equal(other.second, drawn_.at(shape), sameCell);
           });
  }

  bool isAccountedFor(const std::optional<CellShape>& found) const {
    return found && (kindOf(found->shape) != nullptr || isOrnament(found->shape));
  }

  void addClues(Shape shape, const ClueKind& kind) {
    for (const auto& [cell, bearings] : drawn_.at(shape)) {
      Fact clue{.kind = Fact::Kind::Clue, .a = cell, .cells = {cell}, .clueKind = &kind};
      if (kind.form == ClueKind::Form::CellAndBearings)
        clue.values = bearings.empty() ? kStraightBearings : bearings;
      result_.clues.push_back(clue);
    }
    result_.readings.push_back(fmt::format("the {} in {} as {}", nameOf(shape),
                                           counted(drawn_.at(shape).size(), "cell"), kind.name));
  }

  void takeCages() {
    std::vector<Cage> others;
    for (Cage& cage : drawing_.cages) {
      const std::optional<Fact> clue = cageClueOf(cage, grid_);
      if (clue && (cage.isKiller || kindOf(Shape::Cages) != nullptr)) {
        addCage(*clue);
        continue;
      }
      if (clue && !(hasDuels_ && cage.cells.size() == 1)) result_.unexplained.insert(Shape::Cages);
      others.push_back(std::move(cage));
    }
    if (const std::size_t taken = drawing_.cages.size() - others.size(); taken > 0) {
      result_.readings.push_back(fmt::format("{} as sums of different digits{}", counted(taken, "cage"),
                                             meanings_.cagesInOneRegion ? ", each inside one region" : ""));
    }
    drawing_.cages = std::move(others);
  }

  void addCage(const Fact& cage) {
    result_.clues.push_back(cage);
    if (!meanings_.cagesInOneRegion) return;
    for (const Cell cell : cage.cells.without(cage.a)) result_.clues.push_back(Fact::joined(cage.a, cell));
  }

  Drawing& drawing_;
  const Meanings& meanings_;
  const Grid& grid_;
  bool hasDuels_;
  /// The cells that have each shape, with the bearings of their arrows.
  std::map<Shape, std::map<Cell, Values>> drawn_;
  CellClues result_;
};

}  // namespace

CellClues takeCellClues(Drawing& drawing, const Meanings& meanings, const Grid& grid, bool hasDuels) {
  return grid.size() > kLargestChaosSize ? CellClues()
                                         : CellClueReader(drawing, meanings, grid, hasDuels).read();
}

}  // namespace dueldoku::sudokupad
