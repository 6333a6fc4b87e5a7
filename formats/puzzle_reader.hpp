// Reads the puzzles of a text, in any of the forms of docs/importing.md.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

namespace sudokupad {
struct OpenQuestion;
}

/// One puzzle of a file, or why it cannot be read.
struct PuzzleEntry {
  /// As far as it could be read.
  std::string title;
  std::optional<Puzzle> puzzle{};
  /// "FILE:LINE:COLUMN: cause", without the column where a whole line is at fault.
  std::string error{};
  /// What a user should know of the reading: what a drawing was taken for, and what was left out.
  std::vector<std::string> notes{};
  /// Whether its text has more than the puzzle holds, such as a rating, a further column or a heading.
  bool partlyRead = false;
  /// With `keepComments`, the comment lines before it and inside it. The last puzzle also has those after it.
  std::vector<std::string> comments{};
  /// Whether it was recognised in a drawing, so that its answer check can show a wrong reading.
  bool fromDrawing = false;
  /// For a link that was refused, what its user could be asked.
  std::shared_ptr<const sudokupad::OpenQuestion> question{};
};

struct ReadOptions {
  /// Leave out the drawings and rules of a link that are not understood, rather than refuse it.
  bool ignoreUnknown = false;
  /// Take the marks as part of the puzzle, as in one that is given by its candidates alone.
  bool marksAsClues = false;
  bool keepComments = false;
  /// What the shapes of a link mean, whatever its rules say, as in "circles=around".
  std::vector<std::string> meanings{};
};

/// `name` is what errors call the text. Throws `InputError` if it is no text or holds no puzzle.
std::vector<PuzzleEntry> readPuzzles(std::string_view bytes, const std::string& name,
                                     const ReadOptions& options = {});

/// The text's only puzzle. Throws `InputError` if it has another number, or cannot be read.
Puzzle readPuzzle(std::string_view bytes, const std::string& name, const ReadOptions& options = {});

/// The classic or jigsaw puzzle that a line of digits and blanks spells.
std::optional<Puzzle> readDigitLine(std::string_view line);

/// Whether a text that could also be the name of a file is meant as a puzzle, sound or not.
bool isPuzzleText(std::string_view text);

}  // namespace dueldoku
