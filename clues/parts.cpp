#include "dueldoku/clues/parts.hpp"

#include <algorithm>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku::clues {
namespace {

Outside seenFrom(Cell first, Direction inwards, const Grid& grid) {
  Outside outside{{}, inwards};
  for (Cell cell = first; cell != kNoCell; cell = grid.neighbour(cell, inwards)) outside.line.push_back(cell);
  return outside;
}

/// What one step from `from` towards `to` adds to a cell's number.
int strideBetween(Cell from, Cell to, const ClueText& text) {
  const Grid& grid = text.grid();
  const int down = grid.row(to) - grid.row(from);
  const int right = grid.column(to) - grid.column(from);
  if (from == to || (down != 0 && right != 0 && std::abs(down) != std::abs(right)))
    text.fail(grid.name(from) + " and " + grid.name(to) + " are not the ends of a straight line");
  return std::clamp(down, -1, 1) * grid.size() + std::clamp(right, -1, 1);
}

}  // namespace

Path readCells(ClueText& text) {
  Path cells;
  const auto add = [&](Cell cell) {
    if (std::find(cells.begin(), cells.end(), cell) != cells.end()) text.fail("it names one cell twice");
    cells.push_back(cell);
  };
  do {
    add(text.cell());
    while (text.skip("-")) {
      const Cell end = text.cell();
      const int stride = strideBetween(cells.back(), end, text);
      while (cells.back() != end) add(cells.back() + stride);
    }
  } while (text.skip(","));
  text.expect(")");
  return cells;
}

Path readPath(ClueText& text) {
  const Grid& grid = text.grid();
  Path cells = readCells(text);
  if (cells.size() < 2) text.fail("it needs at least two cells");
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const Cell a = cells[index - 1];
    const Cell b = cells[index];
    if (std::abs(grid.row(a) - grid.row(b)) > 1 || std::abs(grid.column(a) - grid.column(b)) > 1)
      text.fail(grid.name(a) + " and " + grid.name(b) + " do not touch");
  }
  return cells;
}

std::string writeCells(const Path& cells, const Grid& grid) {
  std::string text;
  for (const Cell cell : cells) text.append(text.empty() ? "(" : ",").append(grid.name(cell));
  return text + ")";
}

int digitSumOf(std::span<const Cell> cells, const Solution& solution) {
  int sum = 0;
  for (const Cell cell : cells) sum += solution.digits[cell];
  return sum;
}

Path randomPath(const Grid& grid, int length, bool diagonals, const ClueKind::Dice& below) {
  Path path{below(grid.cellCount())};
  for (int tries = 0; tries < 4 * length && std::ssize(path) < length; ++tries) {
    const Bearing& bearing = kCompass.at(diagonals ? below(8) : 2 * below(4));
    const int row = grid.row(path.back()) + bearing.down;
    const int column = grid.column(path.back()) + bearing.right;
    if (std::min(row, column) >= 0 && std::max(row, column) < grid.size() &&
        !CellSet::of(path).has(grid.cellAt(row, column)))
      path.push_back(grid.cellAt(row, column));
  }
  return path;
}

std::string writeRunStart(Cell first, Direction direction, const Grid& grid) {
  constexpr std::array kEndings{",W)", ",E)", ",N)", ",S)"};
  return "(" + grid.name(first) + kEndings.at(static_cast<std::size_t>(direction));
}

Outside readOutside(ClueText& text) {
  const Cell first = text.cell();
  const Direction inwards = text.runDirection();
  if (text.grid().room(first, inwards) != text.grid().size())
    text.fail("name the cell at the rim and the direction into the grid, as in \"(r1c3,S)\"");
  text.expect("=");
  return seenFrom(first, inwards, text.grid());
}

int readNumberOrAny(ClueText& text, int low, int high) {
  if (text.skip("?")) return kAnyNumber;
  const int number = text.number(false);
  if (number < low || number > high)
    text.fail("a sum must be from " + std::to_string(low) + " to " + std::to_string(high) + ", or \"?\"");
  return number;
}

std::string writeNumberOrAny(int number) { return number == kAnyNumber ? "?" : std::to_string(number); }

Fact outsideClue(const ClueKind& kind, const Grid& grid, Outside outside) {
  const Cell first = outside.line.front();
  const CellSet cells = CellSet::of(outside.line);
  return clueWith(kind, grid, first, cells, std::move(outside));
}

std::string writeOutside(const Fact& clue, const Grid& grid) {
  const auto& outside = detailsOf<Outside>(clue);
  return writeRunStart(clue.a, outside.inwards, grid) + "=" + writeNumberOrAny(outside.numbers.front());
}

Sketch sketchOutside(const Fact& clue) {
  const auto& outside = detailsOf<Outside>(clue);
  Sketch sketch{.inwards = outside.inwards};
  for (const int number : outside.numbers) sketch.outside.push_back(writeNumberOrAny(number));
  return sketch;
}

Phrase sayOutside(const Fact& clue) {
  constexpr std::array kSides{"outside.right", "outside.left", "outside.below", "outside.above"};
  const auto& outside = detailsOf<Outside>(clue);
  const Grid& grid = Grid::ofSize(static_cast<int>(outside.line.size()));
  Phrase numbers = say::allOf();
  for (const int number : outside.numbers)
    numbers.add(number == kAnyNumber ? say::message("outside.any") : say::number(number));
  const bool any = outside.numbers == std::vector{kAnyNumber};
  return say::message(std::string("clue.").append(clue.clueKind->name).append(any ? ".any" : ""))
      .with("side", say::message(kSides.at(static_cast<std::size_t>(outside.inwards)))
                        .with("line", say::line(grid, grid.lineOf({outside.line[0], outside.line[1]}))))
      .with("cell", say::cell(clue.a))
      .with("numbers", std::move(numbers));
}

Outside randomOutside(const Grid& grid, const ClueKind::Dice& below) {
  const Direction inwards = kDirections.at(below(4));
  const Cell any = below(grid.cellCount());
  return seenFrom(any - (grid.size() - grid.room(any, inwards)) * grid.stride(inwards), inwards, grid);
}

}  // namespace dueldoku::clues
