#include "dueldoku/formats/pasted/digit_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/pasted/hodoku_line.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr std::string_view kSeparators = " \t:;,#|\"'=()[]/";

bool isSeparator(char each) {
  static const std::array<bool, 256> table = [] {
    std::array<bool, 256> all{};
    for (const char separator : kSeparators) all.at(separator) = true;
    return all;
  }();
  return table[static_cast<unsigned char>(each)];
}

std::string_view takeWord(std::string_view& text) {
  const auto* const start = std::find_if_not(text.data(), text.data() + text.size(), isSeparator);
  const auto* const end = std::find_if(start, text.data() + text.size(), isSeparator);
  text.remove_prefix(end - text.data());
  return {start, end};
}

bool hasBlank(std::string_view word) {
  return std::any_of(word.begin(), word.end(),
                     [](char each) { return (each < '1' || each > '9') && isOneOf(each, kBlankSymbols); });
}

/// Not a long word, nor a rule of dashes or stars.
bool couldBeCells(std::string_view word, int size) {
  if (holdsOnly(word, ".0")) return true;
  if (holdsOnly(word, ".-_*?+=~")) return false;
  const auto letters = std::count_if(word.begin(), word.end(), isLetter);
  return letters * 4 <= static_cast<std::ptrdiff_t>(word.size()) * 3 || size > kLargestChaosSize ||
         holdsOnly(word, "123456789xX");
}

struct Words {
  std::string_view cells{};
  std::string_view regions{};
  int size = 0;
};

/// A solution may stand beside the puzzle, and a long number may look like a 4x4.
bool isBetter(std::string_view word, std::string_view cells) {
  return word.size() > cells.size() ? hasBlank(word) || !hasBlank(cells)
                                    : word.size() == cells.size() && !hasBlank(cells) && hasBlank(word);
}

Words findWords(std::string_view line) {
  Words found;
  std::string_view regions;
  for (std::string_view word; !(word = takeWord(line)).empty();) {
    if (const int half = word.size() % 2 == 0 ? sizeWithCells(word.size() / 2) : 0;
        half > 0 && spellsRegions(word.substr(word.size() / 2), half)) {
      return {word.substr(0, word.size() / 2), word.substr(word.size() / 2), half};
    }
    const int size = sizeWithCells(word.size());
    if (size == 0) continue;
    const bool alone = found.size == 0 && line.size() < word.size();
    if (!alone && regions.empty() && spellsRegions(word, size)) {
      regions = word;
    } else if (isBetter(word, found.cells) && couldBeCells(word, size)) {
      found = {word, {}, size};
    }
  }
  if (found.size == 0 && !regions.empty() && couldBeCells(regions, 0))
    return {regions, {}, sizeWithCells(regions.size())};
  if (regions.size() == found.cells.size()) found.regions = regions;
  return found;
}

std::string_view longestWord(std::string_view text) {
  std::string_view longest;
  for (std::string_view word; !(word = takeWord(text)).empty();) {
    if (word.size() > longest.size()) longest = word;
  }
  return longest;
}

}  // namespace

std::optional<PastedPuzzle> findDigitLine(std::string_view text, Place place) {
  const std::string converted = isAscii(text) ? "" : lookalikesOf(text);
  const std::string_view line = converted.empty() ? text : converted;
  if (isHodokuLine(line)) return readHodokuLine(line, place);
  const Words words = findWords(line);
  if (words.size == 0) return std::nullopt;
  // A short word that happens to fit must not stand in for a long one that has lost a cell.
  if (words.cells.data() != line.data() && words.regions.empty() && words.size < kLargestChaosSize &&
      longestWord(line).size() > words.cells.size() && isMostlyCells(longestWord(line))) {
    return std::nullopt;
  }
  const auto placeOf = [&](std::string_view word, Cell cell) {
    return place.column == 0 ? place : Place{place.line, place.column + (word.data() - line.data()) + cell};
  };
  PastedPuzzle pasted;
  try {
    Spelling spelling = readSymbols(words.cells, words.size);
    pasted.puzzle.clues = std::move(spelling.digits);
    pasted.note = std::move(spelling.note);
  } catch (const SymbolError& error) {
    if (!isMostlyCells(words.cells)) return std::nullopt;
    throw PlacedError(placeOf(words.cells, error.cell), error.what());
  }
  pasted.puzzle.board = readAt(placeOf(words.regions.empty() ? words.cells : words.regions, 0),
                               [&] { return boardSpelt(words.regions, words.size); });
  const std::size_t used = words.cells.size() + words.regions.size();
  pasted.partlyRead =
      line.size() > used && line.size() - std::count_if(line.begin(), line.end(), isSeparator) > used;
  return pasted;
}

bool isDigitLine(std::string_view text) {
  try {
    return findDigitLine(text, {}).has_value();
  } catch (const PlacedError&) {
    return true;
  }
}

std::vector<std::string_view> wordsOnDigitLine(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::string_view word; !(word = takeWord(text)).empty();) words.push_back(word);
  return words;
}

bool startsWithDigitLine(std::string_view text) {
  const auto length = static_cast<std::size_t>(std::find_if(text.begin(), text.end(),
                                                            [](char each) {
                                                              // "." and "/" stand just before the digits.
                                                              return each < '.' || each > '9';
                                                            }) -
                                               text.begin());
  const int size = sizeWithCells(length);
  // What is as long as a 4x4 may be the first row of a 16x16, or a long number in a table.
  return size != 0 && (length == text.size() || (size > kSmallestSize && isSeparator(text[length])));
}

bool isSpoiltDigitLine(std::string_view text) {
  constexpr std::size_t kShortestRun = 12;
  const std::string line = lookalikesOf(text);
  const std::string_view word = longestWord(line);
  const auto digits = static_cast<std::size_t>(std::count_if(line.begin(), line.end(), isDigit));
  return (word.size() >= kShortestRun && isMostlyCells(word)) ||
         (digits >= 2 * kShortestRun && isMostlyCells(line));
}

std::string whyNoDigitLine(std::string_view text) {
  const std::string line = lookalikesOf(text);
  const std::string_view word = longestWord(line);
  if (holds(lowerCase(word), "e+") && isDigit(word.back())) {
    return fmt::format(
        "{} is a number to which a spreadsheet has rounded the puzzle; keep its column as text",
        inQuotes(word));
  }
  if (!isMostlyCells(word) || holdsAnyOf(word, {&kNoLookalike, 1}))
    return fmt::format("{} is not a full line of digits and blanks", inQuotes(trimmed(text)));
  const auto miss = [&](int size) { return std::abs(size * size - static_cast<int>(word.size())); };
  const int size = *std::min_element(kClassicSizes.begin(), kClassicSizes.end(),
                                     [&](int a, int b) { return miss(a) < miss(b); });
  return fmt::format("{0} is not a full line of digits and blanks: it has {1} cells, where {2}x{2} needs {3}",
                     inQuotes(word), word.size(), size, size * size);
}

std::string writeDigitLine(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::string line(board.grid().cellCount(), '.');
  for (const Fact& clue : puzzle.clues) {
    if (!clue.places())
      throw InputError(fmt::format("a line cannot carry the clue {}", writeFact(clue, board.grid())));
    line[clue.a] = digitSymbol(clue.values.min());
  }
  if (!board.regionsKnown())
    throw InputError(fmt::format("a line cannot carry the rules \"{}\"", nameOf(board.rules)));
  if (board.rules == Rules::Jigsaw) line.append(" ").append(writeRegions(board.regions));
  return line;
}

}  // namespace dueldoku
