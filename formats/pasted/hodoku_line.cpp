#include "dueldoku/formats/pasted/hodoku_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/digit_marks.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr int kHodokuSize = 9;

/// Takes the text up to the next colon, and that colon.
std::string_view takeField(std::string_view& rest) {
  const std::string_view field = rest.substr(0, rest.find(':'));
  rest.remove_prefix(std::min(field.size() + 1, rest.size()));
  return field;
}

class HodokuReader {
 public:
  HodokuReader(std::string_view text, Place place) : text_(text), place_(place) {}

  PastedPuzzle read() {
    std::string_view rest = trimmed(text_).substr(1);
    const std::string_view technique = takeField(rest);
    takeField(rest);
    const std::string_view grid = takeField(rest);
    const std::string_view struck = takeField(rest);
    readBoard(grid, rest);
    readGrid(grid);
    readStruck(struck);
    // A line of HoDoKu's library also names a technique and what it finds.
    return {.puzzle = std::move(puzzle_), .partlyRead = technique != "0000" || !holdsOnly(rest, ":")};
  }

 private:
  [[noreturn]] void failAt(std::string_view part, const std::string& cause) const {
    throw PlacedError({place_.line, place_.column == 0 ? 0 : place_.column + (part.data() - text_.data())},
                      cause);
  }

  std::string_view digits() const { return std::string_view("123456789").substr(0, puzzle_.board.size); }

  /// Takes a jigsaw's regions off the end of `rest`, if they stand there.
  void readBoard(std::string_view grid, std::string_view& rest) {
    const std::size_t cells = grid.size() - std::count(grid.begin(), grid.end(), '+');
    // A grid of no known size is most likely a 9x9 with a slip, which `readGrid` names.
    const int size =
        sizeWithCells(cells) == 0 || sizeWithCells(cells) > kHodokuSize ? kHodokuSize : sizeWithCells(cells);
    std::string_view regions = rest.substr(rest.find_last_of(": \t") + 1);
    if (!spellsRegions(regions, size)) regions = {};
    rest = trimmed(rest.substr(0, rest.size() - regions.size()));
    puzzle_.board = readAt(place_, [&] { return boardSpelt(regions, size); });
  }

  void readGrid(std::string_view field) {
    Cell cell = 0;
    for (std::size_t at = 0; at < field.size(); ++at, ++cell) {
      const bool placed = field[at] == '+';
      const std::string_view symbol = field.substr(placed ? ++at : at, 1);
      const bool blank = symbol == "." || symbol == "0";
      if (placed && (blank || symbol.empty())) failAt(symbol, "a digit from 1 to 9 must follow \"+\"");
      if (blank) continue;
      if (!holdsOnly(symbol, digits()))
        failAt(symbol, fmt::format("{} is neither a digit from 1 to {} nor a blank", inQuotes(symbol),
                                   digits().back()));
      (placed ? puzzle_.marks : puzzle_.clues).push_back(Fact::digitIs(cell, symbol.front() - '0'));
    }
    if (cell != puzzle_.board.grid().cellCount())
      failAt(field,
             fmt::format("the grid of this HoDoKu line has {}, where it needs 81", counted(cell, "cell")));
  }

  void readStruck(std::string_view field) {
    std::map<Cell, Values> struck;
    for (const std::string_view word : wordsOf(field)) {
      if (word.size() != 3 || !holdsOnly(word, digits())) {
        failAt(word, fmt::format("{} is no struck candidate, which is a digit, a row and a column, as in 436",
                                 inQuotes(word)));
      }
      struck[puzzle_.board.grid().cellAt(word[1] - '1', word[2] - '1')].add(word[0] - '0');
    }
    for (const auto& [cell, digits] : struck) puzzle_.marks.push_back(Fact::digitNot(cell, digits));
  }

  std::string_view text_;
  Place place_;
  Puzzle puzzle_;
};

}  // namespace

bool isHodokuLine(std::string_view text) {
  constexpr std::size_t kCodeLength = 4;
  std::string_view rest = trimmed(text);
  if (!rest.starts_with(':')) return false;
  rest.remove_prefix(1);
  // A variant of the technique may follow its code, as in "0603-1".
  const std::string_view code = takeField(rest);
  const std::string_view number = code.substr(0, code.find('-'));
  const std::string_view candidates = takeField(rest);
  return number.size() >= kCodeLength && number.size() <= kCodeLength + 1 &&
         holdsOnly(number, "0123456789") && candidates.size() <= kHodokuSize &&
         holdsOnly(candidates, "123456789x") && !rest.empty();
}

PastedPuzzle readHodokuLine(std::string_view text, Place place) { return HodokuReader(text, place).read(); }

std::string writeHodokuLine(const Puzzle& puzzle) {
  constexpr std::string_view kForm = "a line";
  const Grid& grid = puzzle.board.grid();
  const std::string plain = writeDigitLine(puzzle);
  if (grid.size() > kHodokuSize) throw InputError("a line cannot carry the marks of a grid larger than 9x9");
  for (const Fact& mark : puzzle.marks) {
    if (mark.kind != Fact::Kind::Digit) refuseMark(mark, grid, kForm);
  }
  const std::vector<CellMarks> marks = digitMarksOf(puzzle, kForm);
  std::string digits;
  std::vector<std::string> struck;
  for (const Cell cell : grid.allCells()) {
    digits += marks[cell].digit == 0 ? plain.substr(cell, 1) : fmt::format("+{}", marks[cell].digit);
    for (const int digit : grid.digits() - marks[cell].candidates)
      struck.push_back(fmt::format("{}{}{}", digit, grid.row(cell) + 1, grid.column(cell) + 1));
  }
  // After its digits, the plain line has a jigsaw's regions.
  return fmt::format(":0000:x:{}:{}:::{}", digits, fmt::join(struck, " "), plain.substr(grid.cellCount()));
}

}  // namespace dueldoku
