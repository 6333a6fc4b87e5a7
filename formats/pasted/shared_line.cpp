#include "dueldoku/formats/pasted/shared_line.hpp"

#include <algorithm>

#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/pasted/digit_line.hpp"
#include "dueldoku/formats/pasted/digit_link.hpp"
#include "dueldoku/formats/pasted/hodoku_line.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"

namespace dueldoku {
namespace {

using Cuts = std::vector<std::size_t>;

constexpr std::size_t kFewestCells = std::size_t{kSmallestSize} * kSmallestSize;

bool isBlankSymbol(char each) { return isOneOf(each, kBlankSymbols); }

bool namesRegions(std::string_view word) {
  const int size = sizeWithCells(word.size());
  return size > 0 && spellsRegions(word, size);
}

/// Whether the word is a puzzle by itself, rather than a solution, a mask of the givens or a long number.
bool isWholePuzzle(std::string_view word) {
  const int size = sizeWithCells(
      word.size() % 2 == 0 && namesRegions(word.substr(word.size() / 2)) ? word.size() / 2 : word.size());
  if (size == 0) return false;
  const std::string_view cells = word.substr(0, static_cast<std::size_t>(size) * size);
  if (std::none_of(cells.begin(), cells.end(), isBlankSymbol) || holdsOnly(cells, "01") ||
      holdsOnly(cells, kBlankSymbols) || namesRegions(cells))
    return false;
  try {
    readSymbols(cells, size);
    return true;
  } catch (const SymbolError&) {
    return false;
  }
}

/// Whether the word was meant for a puzzle of about `length` cells, so that it must get an error of its own.
bool isSpoiltPuzzle(std::string_view word, std::size_t length) {
  constexpr std::size_t kMostCellsAmiss = 3;
  // A rating or a date may be about as long as a 4x4.
  if (sizeWithCells(length) <= kSmallestSize) return false;
  return word.size() + kMostCellsAmiss >= length && word.size() <= length + kMostCellsAmiss &&
         isMostlyCells(word) &&
         std::count_if(word.begin(), word.end(), isBlankSymbol) * 3 > std::ssize(word) &&
         holdsAnyOf(word, "23456789") && !namesRegions(word);
}

bool continues(std::string_view later, std::string_view puzzle) {
  const auto keeps = [](char given, char each) { return given == each || isBlankSymbol(given); };
  return !holdsOnly(puzzle, kBlankSymbols) &&
         std::equal(puzzle.begin(), puzzle.end(), later.begin(), later.end(), keeps);
}

/// A quick test for the lines of a long list: one run of cells, then at most a short rating or a solution.
bool isPlainlyAlone(std::string_view line) {
  const auto isCell = [](char each) { return isDigit(each) || each == '.'; };
  const std::string_view rest =
      line.substr(std::find_if_not(line.begin(), line.end(), isCell) - line.begin());
  return rest.size() <= kFewestCells ||
         std::all_of(rest.begin() + 1, rest.end(), [](char each) { return each >= '1' && each <= '9'; });
}

Cuts cutsBetweenDigits(std::string_view line) {
  std::vector<std::string_view> words = wordsOnDigitLine(line);
  std::erase_if(words, [](std::string_view word) { return word.size() < kFewestCells; });
  if (words.size() < 2) return {};
  const auto model = std::find_if(words.begin(), words.end(), isWholePuzzle);
  if (model == words.end()) return {};
  const bool regionsFirst = namesRegions(words.front());
  const bool anyLarger = std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return sizeWithCells(word.size()) > kSmallestSize;
  });
  Cuts cuts;
  std::string_view last;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index];
    if (!isWholePuzzle(word) && !isSpoiltPuzzle(word, model->size())) continue;
    // Beside a larger grid, sixteen digits without a dot are an id.
    if (anyLarger && word.size() == kFewestCells && !holds(word, ".")) continue;
    if (continues(word, last)) continue;
    const bool afterItsRegions = regionsFirst && index > 0 && namesRegions(words[index - 1]);
    if (!last.empty()) cuts.push_back(words[afterItsRegions ? index - 1 : index].data() - line.data());
    last = word;
  }
  return cuts;
}

/// A line is cut only before a link that holds a puzzle. Any other link is a remark on the puzzle before it.
Cuts cutsBetweenLinks(std::string_view line) {
  Cuts cuts;
  bool any = false;
  for (const std::string_view word : wordsOf(line, " \t,;")) {
    if (!holds(word, "://") || (!linksToDrawing(word) && !findDigitLink(word))) continue;
    if (any) cuts.push_back(word.data() - line.data());
    any = true;
  }
  return cuts;
}

}  // namespace

std::vector<LinePart> puzzlesSharing(std::string_view line) {
  if (isPlainlyAlone(line) || isHodokuLine(line)) return {};
  const bool links = findLink(line) || findDigitLink(line);
  const std::string converted = links || isAscii(line) ? "" : lookalikesOf(line);
  if (!converted.empty()) line = converted;
  Cuts cuts = links ? cutsBetweenLinks(line) : cutsBetweenDigits(line);
  if (cuts.empty()) return {};
  cuts.push_back(line.size());
  std::vector<LinePart> parts;
  std::size_t start = 0;
  for (const std::size_t end : cuts) {
    parts.push_back({static_cast<std::int64_t>(start), std::string(line.substr(start, end - start))});
    start = end;
  }
  return parts;
}

}  // namespace dueldoku
