#include "dueldoku/teach/learn/drawn_grid.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// `back` leads towards the start of a line.
Solution cutIntoRuns(const Grid& grid, const Facts& marks, Direction back) {
  Solution runs{grid.size(), std::vector<int>(grid.cellCount())};
  for (const Fact& mark : marks) {
    if (mark.places()) runs.digits[mark.a] = mark.values.min();
  }
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    const Cell before = grid.neighbour(cell, back);
    const bool starts = before == kNoCell || std::ranges::count(marks, Fact::separate(before, cell)) > 0 ||
                        std::ranges::count(marks, Fact::separate(cell, before)) > 0;
    runs.regions.push_back(starts ? cell : runs.regions[before]);
  }
  return runs;
}

}  // namespace

Facts digitsAndBorders(const Solution& solution) {
  Facts marks;
  for (Cell cell = 0; cell < solution.grid().cellCount(); ++cell)
    marks.push_back(Fact::digitIs(cell, solution.digits[cell]));
  for (const Edge edge : solution.grid().edges()) {
    if (solution.isBorder(edge)) marks.push_back(Fact::separate(edge.near, edge.far));
  }
  return marks;
}

DrawnGrid::DrawnGrid(const Grid& grid, const Facts& marks)
    : rows_(cutIntoRuns(grid, marks, Direction::Left)), columns_(cutIntoRuns(grid, marks, Direction::Up)) {}

std::vector<Edge> DrawnGrid::bordersOf(Cell cell) const {
  std::vector<Edge> borders;
  for (const Direction direction : kDirections) {
    const Edge edge{cell, grid().neighbour(cell, direction)};
    if (edge.far != kNoCell && isBorder(edge)) borders.push_back(edge);
  }
  return borders;
}

std::optional<int> DrawnGrid::points(Edge border) const {
  const auto isEmpty = [&](Cell cell) { return digit(cell) == 0; };
  if (std::ranges::any_of(run(border), isEmpty) || std::ranges::any_of(run(border.reversed()), isEmpty))
    return std::nullopt;
  return along(border).points(border);
}

std::optional<int> DrawnGrid::score(Cell cell) const {
  int total = 0;
  for (const Edge border : bordersOf(cell)) {
    const std::optional<int> share = points(border);
    if (!share) return std::nullopt;
    total += *share;
  }
  return total;
}

std::optional<Fact> DrawnGrid::clueAt(Edge border) const {
  const std::optional<int> gets = points(border);
  if (!gets) return std::nullopt;
  if (*gets == 0) return Fact::tie(border);
  return Fact::beats(*gets > 0 ? border : border.reversed());
}

bool DrawnGrid::keeps(const Fact& clue) const {
  if (clue.places()) return digit(clue.a) == clue.values.min();
  if (clue.kind == Fact::Kind::Score) return score(clue.a) == clue.points.min();
  if (clue.kind != Fact::Kind::Beats && clue.kind != Fact::Kind::Tie) return true;
  return isBorder(clue.edge()) && clueAt(clue.edge()) == clue;
}

Facts DrawnGrid::outcomes() const {
  Facts clues;
  for (const Edge edge : grid().edges()) {
    if (const std::optional<Fact> clue = isBorder(edge) ? clueAt(edge) : std::nullopt) clues.push_back(*clue);
  }
  for (Cell cell = 0; cell < grid().cellCount(); ++cell) {
    if (const std::optional<int> total = score(cell); total && !bordersOf(cell).empty())
      clues.push_back(Fact::score(cell, *total));
  }
  return clues;
}

}  // namespace dueldoku
