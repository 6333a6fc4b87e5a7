#include "dueldoku/formats/puzzle_reader.hpp"

#include <fmt/format.h>

#include <sstream>

#include "dueldoku/formats/pasted/digit_line.hpp"
#include "dueldoku/formats/pasted/digit_link.hpp"
#include "dueldoku/formats/pasted/hodoku_line.hpp"
#include "dueldoku/formats/puzzle_stream.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"

namespace dueldoku {

std::optional<Puzzle> readDigitLine(std::string_view line) {
  try {
    std::optional<PastedPuzzle> pasted = findDigitLine(line, {});
    return pasted ? std::optional(std::move(pasted->puzzle)) : std::nullopt;
  } catch (const PlacedError&) {
    return std::nullopt;
  }
}

bool isPuzzleText(std::string_view text) {
  constexpr std::size_t kLongerThanMostNames = 30;
  if (holds(text, "\n") || text.starts_with('{') || findLink(text) || findDigitLink(text) ||
      isHodokuLine(text))
    return true;
  // A folder may have the name of a puzzle's number.
  if (holds(text, "/") && !holdsOnly(text, "/.0123456789")) return false;
  return readDigitLine(text) || (text.size() >= kLongerThanMostNames && isSpoiltDigitLine(text));
}

std::vector<PuzzleEntry> readPuzzles(std::string_view bytes, const std::string& name,
                                     const ReadOptions& options) {
  std::istringstream input{std::string(bytes)};
  PuzzleStream stream(input, name, options);
  std::vector<PuzzleEntry> entries;
  while (std::optional<PuzzleEntry> entry = stream.next()) entries.push_back(std::move(*entry));
  return entries;
}

Puzzle readPuzzle(std::string_view bytes, const std::string& name, const ReadOptions& options) {
  std::vector<PuzzleEntry> entries = readPuzzles(bytes, name, options);
  if (entries.size() > 1)
    throw InputError(fmt::format("{}: expected one puzzle, but found {}", name, entries.size()));
  std::optional<Puzzle>& puzzle = entries.front().puzzle;
  if (!puzzle) throw InputError(entries.front().error);
  return std::move(*puzzle);
}

}  // namespace dueldoku
