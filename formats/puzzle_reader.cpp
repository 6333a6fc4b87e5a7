#include "dueldoku/formats/puzzle_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel_file.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

/// The lines that are neither blank nor a comment.
std::vector<SourceLine> contentLines(std::string_view text) {
  std::vector<SourceLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = trimmed(text.substr(0, end));
    if (!line.empty() && line.front() != '#') lines.push_back({number, line});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

bool isSeparator(const SourceLine& line) {
  return line.text.size() >= 3 && line.text.find_first_not_of('-') == std::string_view::npos;
}

std::vector<PuzzleEntry> readRecords(const std::vector<SourceLine>& lines, const std::string& name) {
  std::vector<PuzzleEntry> entries;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto last = std::find_if(first, lines.end(), isSeparator);
    if (first != last) entries.push_back(readDuelRecord({first, last}, name));
    first = last == lines.end() ? last : last + 1;
  }
  return entries;
}

std::vector<PuzzleEntry> readDigitLines(const std::vector<SourceLine>& lines, const std::string& name) {
  std::vector<PuzzleEntry> entries;
  for (const SourceLine& line : lines) {
    PuzzleEntry& entry =
        entries.emplace_back(PuzzleEntry{fmt::format("line {}", line.number), readDigitLine(line.text)});
    if (entry.puzzle) {
      entry.puzzle->title = entry.title;
    } else {
      entry.error = fmt::format("{}:{}: {} is not a full line of digits and blanks", name, line.number,
                                inQuotes(line.text));
    }
  }
  return entries;
}

}  // namespace

std::optional<Puzzle> readDigitLine(std::string_view line) {
  // Lists of puzzles often have a rating, a count or a comment after each.
  const std::string_view cells = line.substr(0, line.find_first_of(" \t:;,#"));
  const auto fits = [&](int size) { return static_cast<int>(cells.size()) == size * size; };
  const auto* size = std::find_if(kClassicSizes.begin(), kClassicSizes.end(), fits);
  if (size == kClassicSizes.end()) return std::nullopt;
  Puzzle puzzle;
  puzzle.board = {Rules::Classic, *size, classicBoxes(*size)};
  for (Cell cell = 0; cell < *size * *size; ++cell) {
    if (cells[cell] == '.' || cells[cell] == '0') continue;
    if (!puzzle.board.grid().digits().has(digitOfSymbol(cells[cell]))) return std::nullopt;
    puzzle.clues.push_back(Fact::digitIs(cell, digitOfSymbol(cells[cell])));
  }
  return puzzle;
}

std::vector<PuzzleEntry> readPuzzles(std::string_view bytes, const std::string& name) {
  const std::string text = decodeText(bytes, name);
  const std::vector<SourceLine> lines = contentLines(text);
  const auto hasKey = [](const SourceLine& line) {
    return line.text.find(':') != std::string_view::npos && !readDigitLine(line.text);
  };
  const auto isDigits = [](const SourceLine& line) { return readDigitLine(line.text).has_value(); };
  const bool list =
      !lines.empty() && (isDigits(lines.front()) ||
                         (!hasKey(lines.front()) && std::any_of(lines.begin(), lines.end(), isDigits)));
  std::vector<PuzzleEntry> entries = list ? readDigitLines(lines, name) : readRecords(lines, name);
  if (entries.empty()) throw InputError(fmt::format("{}: it holds no puzzle", name));
  return entries;
}

Puzzle readPuzzle(std::string_view bytes, const std::string& name) {
  std::vector<PuzzleEntry> entries = readPuzzles(bytes, name);
  if (entries.size() > 1)
    throw InputError(fmt::format("{}: expected one puzzle, but found {}", name, entries.size()));
  std::optional<Puzzle>& puzzle = entries.front().puzzle;
  if (!puzzle) throw InputError(entries.front().error);
  return std::move(*puzzle);
}

}  // namespace dueldoku
