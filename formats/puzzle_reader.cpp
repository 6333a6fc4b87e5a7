#include "dueldoku/formats/puzzle_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel_file.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_stream.hpp"

namespace dueldoku {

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

std::vector<PuzzleEntry> readPuzzles(std::string_view bytes, const std::string& name, ReadOptions options) {
  std::istringstream input{std::string(bytes)};
  PuzzleStream stream(input, name, options);
  std::vector<PuzzleEntry> entries;
  while (std::optional<PuzzleEntry> entry = stream.next()) entries.push_back(std::move(*entry));
  return entries;
}

Puzzle readPuzzle(std::string_view bytes, const std::string& name, ReadOptions options) {
  std::vector<PuzzleEntry> entries = readPuzzles(bytes, name, options);
  if (entries.size() > 1)
    throw InputError(fmt::format("{}: expected one puzzle, but found {}", name, entries.size()));
  std::optional<Puzzle>& puzzle = entries.front().puzzle;
  if (!puzzle) throw InputError(entries.front().error);
  return std::move(*puzzle);
}

}  // namespace dueldoku
