// The grids of notation.hpp: a character for each cell's digit or region.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

std::string symbolsOfGrid(std::string_view text, const Grid& grid) {
  std::string symbols(text);
  std::erase_if(symbols, [](char each) { return std::isspace(static_cast<unsigned char>(each)) != 0; });
  if (std::any_of(symbols.begin(), symbols.end(),
                  [](char each) { return static_cast<unsigned char>(each) >= 0x80; })) {
    throw InputError("the grid holds a character that is not ASCII, such as a no-break space");
  }
  if (static_cast<int>(symbols.size()) != grid.cellCount()) {
    throw InputError(
        fmt::format("expected {} cells, one character each, but found {}", grid.cellCount(), symbols.size()));
  }
  return symbols;
}

}  // namespace

char digitSymbol(int digit) { return static_cast<char>(digit < 10 ? '0' + digit : 'A' + digit - 10); }

int digitOfSymbol(char symbol) {
  const int upper = std::toupper(static_cast<unsigned char>(symbol));
  if (upper >= '1' && upper <= '9') return upper - '0';
  return upper >= 'A' && upper <= 'Z' ? upper - 'A' + 10 : 0;
}

std::string writeDigits(const std::vector<int>& digits) {
  std::string text;
  for (const int digit : digits) text += digitSymbol(digit);
  return text;
}

std::string writeRegions(const std::vector<int>& regions) {
  std::string text;
  for (const int region : regions) text += static_cast<char>('A' + region);
  return text;
}

std::vector<int> readDigits(std::string_view text, const Grid& grid) {
  std::vector<int> digits;
  for (const char symbol : symbolsOfGrid(text, grid)) {
    digits.push_back(digitOfSymbol(symbol));
    if (!grid.digits().has(digits.back())) {
      throw InputError(fmt::format("{} has no digit from 1 to {}",
                                   grid.name(static_cast<Cell>(digits.size()) - 1),
                                   digitSymbol(grid.size())));
    }
  }
  return digits;
}

std::vector<int> readRegions(std::string_view text, const Grid& grid) {
  const std::string symbols = symbolsOfGrid(text, grid);
  std::map<char, int> sizes;
  for (const char symbol : symbols) ++sizes[symbol];
  for (const auto& [symbol, size] : sizes) {
    if (std::isalnum(static_cast<unsigned char>(symbol)) == 0)
      throw InputError("a region is named by a letter or a digit");
    if (size != grid.size())
      throw InputError(fmt::format("region {} has {} cells, not {}", symbol, size, grid.size()));
  }
  return inReadingOrder({symbols.begin(), symbols.end()});
}

}  // namespace dueldoku
