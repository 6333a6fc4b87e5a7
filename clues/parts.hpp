// What several kinds of clue are made of: cells in order, and a place outside the grid.
#pragma once

#include "dueldoku/engine/clue_kind.hpp"

namespace dueldoku::clues {

using Path = std::vector<Cell>;

/// Reads different cells and the closing bracket. "r1c1-r1c4" is all cells between those, also diagonally.
Path readCells(ClueText& text);
/// The same for at least two cells, each of which touches the last by an edge or a corner.
Path readPath(ClueText& text);
/// "(r1c1,r1c2)".
std::string writeCells(const Path& cells, const Grid& grid);
int digitSumOf(std::span<const Cell> cells, const Solution& solution);
/// It is shorter where it runs into the rim or itself.
Path randomPath(const Grid& grid, int length, bool diagonals, const ClueKind::Dice& below);

/// "(r1c1,E)".
std::string writeRunStart(Cell first, Direction direction, const Grid& grid);

/// Stands for a number that is written "?".
inline constexpr int kAnyNumber = 0;

/// Numbers beyond the rim, and the line as it is seen from there.
struct Outside {
  Path line;
  Direction inwards = Direction::Right;
  std::vector<int> numbers{};

  CellSet first(int count) const { return CellSet::of(std::span(line).first(count)); }
};

/// Reads "r1c3,S)=": the first cell and the way into the grid.
Outside readOutside(ClueText& text);
/// Reads a number within these limits, or "?".
int readNumberOrAny(ClueText& text, int low, int high);
std::string writeNumberOrAny(int number);
Fact outsideClue(const ClueKind& kind, const Grid& grid, Outside outside);
/// For a clue that has `Outside` as its details: "(r1c3,S)=" and its one number.
std::string writeOutside(const Fact& clue, const Grid& grid);
Sketch sketchOutside(const Fact& clue);
/// The message "clue." and the kind's name, or ".any" after that for a lone "?". Its arguments are `side`,
/// as in "row 1 from the left", and `numbers`.
Phrase sayOutside(const Fact& clue);
Outside randomOutside(const Grid& grid, const ClueKind::Dice& below);

}  // namespace dueldoku::clues
