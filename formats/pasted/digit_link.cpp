#include "dueldoku/formats/pasted/digit_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"

namespace dueldoku {
namespace {

/// What parts the values of a link, and what prose and markup put round it.
constexpr std::string_view kLinkSeparators = "/?&#=;:,+ \"'<>()[]|";

/// Sites use the same form of link for variants whose rules the digits do not show.
constexpr std::array<std::string_view, 9> kRulesBeyondDigits{
    "killer", "sudokux.", "sudoku-x", "xsudoku", "x-sudoku", "diagonal", "windoku", "hyper", "str8ts"};
constexpr std::array<std::string_view, 3> kOwnRegions{"jigsaw", "squiggly", "irregular"};

/// The values that have a grid's worth of cells or regions, each followed by a space.
std::string gridsIn(std::string_view link) {
  const std::string decoded = percentDecoded(link);
  std::string grids;
  bool anyDigits = false;
  for (std::string_view value : wordsOf(decoded, kLinkSeparators)) {
    // The full stop of a sentence may follow the link.
    if (value.ends_with('.') && sizeWithCells(value.size()) == 0) value.remove_suffix(1);
    const int size = sizeWithCells(value.size());
    // An id may well have sixteen digits.
    if (size <= kSmallestSize) continue;
    const bool digits = holdsOnly(value, "0123456789.-_*xX");
    if (digits || spellsRegions(value, size)) grids.append(value).append(" ");
    anyDigits = anyDigits || digits;
  }
  return anyDigits ? grids : "";
}

bool looksLikeLink(std::string_view word) {
  const std::size_t query = word.find('?');
  return holds(word, "://") || word.starts_with("www.") ||
         (query != std::string_view::npos && holds(word.substr(query), "="));
}

/// The first of the names that the link has after its host, which may be called anything.
std::string_view variantNamed(std::string_view link, std::span<const std::string_view> names) {
  if (const std::size_t scheme = link.find("://"); scheme != std::string_view::npos)
    link.remove_prefix(std::min(link.find_first_of("/?#", scheme + 3), link.size()));
  const std::string lower = lowerCase(link);
  const auto found =
      std::find_if(names.begin(), names.end(), [&](std::string_view name) { return holds(lower, name); });
  return found == names.end() ? "" : found->substr(0, found->find('.'));
}

}  // namespace

std::optional<std::string_view> findDigitLink(std::string_view line) {
  if (!holdsAnyOf(line, "?/")) return std::nullopt;
  for (const std::string_view word : wordsOf(line)) {
    // In a table without a header, no space need stand between a puzzle and its source.
    const std::size_t scheme = word.find("http");
    const std::string_view link = word.substr(scheme == std::string_view::npos ? 0 : scheme);
    if (!looksLikeLink(link) || gridsIn(link).empty()) continue;
    return isDigitLine(line.substr(0, link.data() - line.data())) ? std::nullopt : std::optional(link);
  }
  return std::nullopt;
}

PastedPuzzle readDigitLink(std::string_view link, Place place) {
  std::optional<PastedPuzzle> pasted = findDigitLine(gridsIn(link), {place.line});
  if (!pasted) throw InputError(fmt::format("the digits in {} are no puzzle", inQuotes(link)));
  std::string_view variant = variantNamed(link, kRulesBeyondDigits);
  if (variant.empty() && pasted->puzzle.board.rules != Rules::Jigsaw)
    variant = variantNamed(link, kOwnRegions);
  if (!variant.empty()) {
    throw InputError(
        fmt::format("the link names the variant {}, which its digits alone do not give; to read them as "
                    "plain Sudoku, paste "
                    "only the digits",
                    inQuotes(variant)));
  }
  pasted->note = fmt::format("the digits in the link are read as {}", summaryOf(pasted->puzzle));
  // The rest of the link is not kept.
  pasted->partlyRead = true;
  return std::move(*pasted);
}

}  // namespace dueldoku
