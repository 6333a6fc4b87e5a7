#include "dueldoku/formats/pasted/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <set>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr std::string_view kUsualDigits = "123456789abcdefghijklmnop";
constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxy";

/// The common case, which a list of a million puzzles must get through quickly.
bool readPlain(std::string_view symbols, int size, Facts& digits) {
  const std::size_t first = symbols.find_first_not_of("123456789");
  const char blank = first == std::string_view::npos ? '.' : symbols[first];
  if (!isOneOf(blank, kBlankSymbols)) return false;
  const char otherBlank = blank == '.' ? '0' : blank == '0' ? '.' : blank;
  // This loop has no branch, because the processor cannot predict which cells are blank.
  std::array<Cell, kLargestChaosSize * kLargestChaosSize> filled{};
  std::size_t count = 0;
  for (Cell cell = 0; cell < size * size; ++cell) {
    filled[count] = cell;
    count += static_cast<std::size_t>(symbols[cell] != blank) &
             static_cast<std::size_t>(symbols[cell] != otherBlank);
  }
  digits.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    const int digit = symbols[filled[index]] - '0';
    if (digit < 1 || digit > size) return false;
    digits.push_back(Fact::digitIs(filled[index], digit));
  }
  return true;
}

/// The symbols that stand for a blank in this grid. Only its commonest kind counts, so that a stray "x" among
/// dots is an error. But "." and "0" may be mixed.
std::string blanksOf(const std::string& symbols) {
  const auto count = [&](char symbol) { return std::count(symbols.begin(), symbols.end(), symbol); };
  const char most = *std::max_element(kBlankSymbols.begin(), kBlankSymbols.end(),
                                      [&](char a, char b) { return count(a) < count(b); });
  return isOneOf(most, ".0") ? ".0" : std::string(1, most);
}

/// The symbols of the digits in their order. Empty for the usual ones.
std::string alphabetOf(const std::string& symbols, std::string_view blanks, int size) {
  std::string used;
  for (const char symbol : std::set(symbols.begin(), symbols.end())) {
    if (!isOneOf(symbol, blanks)) used += symbol;
  }
  const auto zeros = std::count(symbols.begin(), symbols.end(), '0');
  const bool zeroIsDigit = zeros > 0 && zeros <= size && holdsAnyOf(symbols, ".-_*?x");
  if (size == static_cast<int>(kHexDigits.size()) && zeroIsDigit && holdsOnly(used, kHexDigits))
    return std::string(kHexDigits);
  if (holdsOnly(used, kUsualDigits.substr(0, size)) || !std::all_of(used.begin(), used.end(), isLetter))
    return "";
  if (holdsOnly(used, kLetters.substr(0, size))) return std::string(kLetters.substr(0, size));
  return static_cast<int>(used.size()) == size ? used : "";
}

/// Regions whose cells do not touch look much like a solution, as each symbol comes N times. But they repeat
/// symbols within rows and columns far more often than a solution with a slip does.
bool spellsScatteredRegions(std::string_view symbols, int size) {
  if (std::count(symbols.begin(), symbols.end(), symbols.front()) != size) return false;
  const Grid& grid = Grid::ofSize(size);
  int repeats = 0;
  for (int line = 0; line < 2 * size; ++line) {
    std::bitset<256> seen;
    for (const Cell cell : grid.line(line)) seen.set(static_cast<unsigned char>(symbols[cell]));
    repeats += size - static_cast<int>(seen.count());
  }
  const auto fillsRegion = [&](char symbol) {
    return (isDigit(symbol) || isLetter(symbol)) &&
           std::count(symbols.begin(), symbols.end(), symbol) == size;
  };
  return repeats > size && std::all_of(symbols.begin(), symbols.end(), fillsRegion);
}

}  // namespace

int sizeWithCells(std::size_t count) {
  for (int size = kSmallestSize; size <= kLargestSize; ++size) {
    if (static_cast<std::size_t>(size) * size == count) return isGridSize(size) ? size : 0;
  }
  return 0;
}

Spelling readSymbols(std::string_view symbols, int size) {
  Spelling spelling;
  if (size <= kLargestChaosSize && readPlain(symbols, size, spelling.digits)) return spelling;
  spelling.digits.clear();
  const std::string lower = lowerCase(symbols);
  const std::string blanks = blanksOf(lower);
  const std::string own = alphabetOf(lower, blanks, size);
  if (!own.empty()) spelling.note = fmt::format("{} are read as the digits 1 to {}", inQuotes(own), size);
  const std::string_view alphabet = own.empty() ? kUsualDigits.substr(0, size) : own;
  for (Cell cell = 0; cell < size * size; ++cell) {
    if (const std::size_t index = alphabet.find(lower[cell]); index != std::string_view::npos) {
      spelling.digits.push_back(Fact::digitIs(cell, static_cast<int>(index) + 1));
    } else if (!isOneOf(lower[cell], blanks)) {
      const std::string shown =
          lower[cell] == kNoLookalike ? "a character" : inQuotes(symbols.substr(cell, 1));
      throw SymbolError(cell,
                        fmt::format("{} holds {}, which is neither a digit from 1 to {} nor the blank \"{}\"",
                                    Grid::ofSize(size).name(cell), shown, digitSymbol(size), blanks.front()));
    }
  }
  return spelling;
}

bool spellsRegions(std::string_view symbols, int size) {
  if (size > kLargestChaosSize || static_cast<int>(symbols.size()) != size * size) return false;
  const std::vector<Edge>& edges = Grid::ofSize(size).edges();
  const auto joins = std::count_if(edges.begin(), edges.end(),
                                   [&](Edge edge) { return symbols[edge.near] == symbols[edge.far]; });
  if (joins < size * (size - 1) / 2) return spellsScatteredRegions(symbols, size);
  std::map<char, int> cells;
  for (const char symbol : symbols) ++cells[symbol];
  // Blanks touch too, but there are more of them than a region has.
  return std::all_of(cells.begin(), cells.end(), [&](const auto& each) {
    return (isDigit(each.first) || isLetter(each.first)) && each.second <= size + size / 2;
  });
}

Board boardSpelt(std::string_view regions, int size) {
  if (!regions.empty()) return boardWithRegions(size, {regions.begin(), regions.end()});
  if (isClassicSize(size)) return boardOf(Rules::Classic, size);
  throw InputError(fmt::format("a {0}x{0} grid has no boxes, so its regions must follow it", size));
}

bool isMostlyCells(std::string_view text) {
  const auto isCell = [](char each) { return isDigit(each) || isOneOf(each, kBlankSymbols); };
  const auto isOther = [&](char each) { return isLetter(each) && !isCell(each); };
  const auto cells = std::count_if(text.begin(), text.end(), isCell);
  return cells >= kSmallestSize && cells > 2 * std::count_if(text.begin(), text.end(), isOther);
}

}  // namespace dueldoku
