#include "dueldoku/formats/pasted/hodoku_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dueldoku/engine/complaints.hpp"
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
    puzzle_.board = boardOf(Rules::Classic, kHodokuSize);
    readGrid(takeField(rest));
    readStruck(takeField(rest));
    // A line of HoDoKu's library also names a technique and what it finds.
    return {.puzzle = std::move(puzzle_), .partlyRead = technique != "0000" || !holdsOnly(rest, ":")};
  }

 private:
  [[noreturn]] void failAt(std::string_view part, const std::string& cause) const {
    throw PlacedError({place_.line, place_.column == 0 ? 0 : place_.column + (part.data() - text_.data())},
                      cause);
  }

  void readGrid(std::string_view field) {
    Cell cell = 0;
    for (std::size_t at = 0; at < field.size(); ++at, ++cell) {
      const bool placed = field[at] == '+';
      const std::string_view symbol = field.substr(placed ? ++at : at, 1);
      const bool blank = symbol == "." || symbol == "0";
      if (placed && (blank || symbol.empty())) failAt(symbol, "a digit from 1 to 9 must follow \"+\"");
      if (blank) continue;
      if (!isDigit(symbol.front()))
        failAt(symbol, fmt::format("{} is neither a digit nor a blank", inQuotes(symbol)));
      (placed ? puzzle_.marks : puzzle_.clues).push_back(Fact::digitIs(cell, symbol.front() - '0'));
    }
    if (cell != kHodokuSize * kHodokuSize)
      failAt(field,
             fmt::format("the grid of this HoDoKu line has {}, where it needs 81", counted(cell, "cell")));
  }

  void readStruck(std::string_view field) {
    std::map<Cell, Values> struck;
    for (const std::string_view word : wordsOf(field)) {
      if (word.size() != 3 || !holdsOnly(word, "123456789")) {
        failAt(word, fmt::format("{} is no struck candidate, which is a digit, a row and a column, as in 436",
                                 inQuotes(word)));
      }
      struck[(word[1] - '1') * kHodokuSize + (word[2] - '1')].add(word[0] - '0');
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

}  // namespace dueldoku
