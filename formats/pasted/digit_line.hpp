// A classic or jigsaw puzzle on one line, among ratings, comments or other columns.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

/// A puzzle that came without a title.
struct PastedPuzzle {
  Puzzle puzzle;
  /// What the user should know of how it was read.
  std::string note{};
  /// As in `PuzzleEntry`.
  bool partlyRead = false;
};

/// Nothing if no part of the text has as many cells as a grid. Throws `PlacedError` if one has, and is
/// faulty. It also reads HoDoKu's position line.
std::optional<PastedPuzzle> findDigitLine(std::string_view text, Place place);

/// Whether `findDigitLine` finds a puzzle, sound or faulty.
bool isDigitLine(std::string_view text);

/// The words between the spaces, commas, quotes and other signs that may part such a line.
std::vector<std::string_view> wordsOnDigitLine(std::string_view text);

/// A quick test for the commonest form: a grid's worth of digits and dots, up to the first separator.
bool startsWithDigitLine(std::string_view text);

/// Whether text in which `findDigitLine` finds nothing was still meant as a puzzle, rather than as prose.
bool isSpoiltDigitLine(std::string_view text);
/// Why `findDigitLine` finds nothing.
std::string whyNoDigitLine(std::string_view text);

/// The digits with "." for a blank, and after a space a jigsaw's regions. Throws `InputError`, naming the
/// rules or the clue, if a line cannot carry the puzzle.
std::string writeDigitLine(const Puzzle& puzzle);

}  // namespace dueldoku
