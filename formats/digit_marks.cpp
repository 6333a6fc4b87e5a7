#include "dueldoku/formats/digit_marks.hpp"

#include <fmt/format.h>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {

std::vector<CellMarks> digitMarksOf(const Puzzle& puzzle, std::string_view form) {
  const Grid& grid = puzzle.board.grid();
  std::vector<CellMarks> cells(grid.cellCount(), {0, grid.digits()});
  std::vector<Values> possible(grid.cellCount(), grid.digits());
  std::vector<bool> given(grid.cellCount());
  for (const Fact& clue : puzzle.clues) {
    if (!clue.places()) continue;
    possible[clue.a] = clue.values;
    given[clue.a] = true;
  }
  for (const Fact& mark : puzzle.marks) {
    if (mark.kind != Fact::Kind::Digit) continue;
    possible[mark.a] &= mark.allowedValues();
    if (possible[mark.a].empty()) {
      throw InputError(fmt::format("{} cannot carry the mark {}, which leaves its cell no digit", form,
                                   writeFact(mark, grid)));
    }
    if (given[mark.a]) continue;
    if (mark.places()) {
      cells[mark.a].digit = mark.values.min();
    } else {
      cells[mark.a].candidates &= mark.allowedValues();
    }
  }
  return cells;
}

void refuseMark(const Fact& mark, const Grid& grid, std::string_view form) {
  throw InputError(fmt::format("{} cannot carry the mark {}", form, writeFact(mark, grid)));
}

}  // namespace dueldoku
