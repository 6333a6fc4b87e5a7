// Links to SudokuPad and f-puzzles, which hold the whole puzzle and so can be read offline.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

/// With each escape such as "%20" replaced by its byte.
std::string percentDecoded(std::string_view text);

/// The link that the line is, of any kind, or a link with a whole puzzle that stands in its prose.
std::optional<std::string_view> findLink(std::string_view line);

/// Whether the link holds a whole SudokuPad or f-puzzles puzzle.
bool linksToDrawing(std::string_view link);

/// The JSON or zipped text in a link. Throws `InputError`, with what to do instead, if it holds none.
std::string unpackLink(std::string_view link);

/// A link that can be played, with the rules in words, and with the stated solution as its answer check.
/// The marks are left out. Throws `InputError`, naming it, if a clue cannot be drawn.
std::string writeSudokuPadLink(const Puzzle& puzzle);
/// The same with the marks: digits and candidates as centre marks, and borders and joins as green lines.
std::string writeSudokuPadLinkWithMarks(const Puzzle& puzzle);

}  // namespace dueldoku
