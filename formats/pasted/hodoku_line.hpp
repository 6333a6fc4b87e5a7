// HoDoKu's one-line position, ":0000:x:GRID:STRUCK:::", which its library and its clipboard use.
// HoDoKu itself knows only the classic 9x9. Here the grid may be smaller, and a jigsaw's regions may follow.
#pragma once

#include <string_view>

#include "dueldoku/formats/pasted/digit_line.hpp"

namespace dueldoku {

/// Whether the text opens as such a line does: with the four digits of a technique between colons.
bool isHodokuLine(std::string_view text);

/// The player's digits, each with "+" before it, and the struck candidates become marks. The text must be
/// ASCII. Throws `PlacedError` if it is faulty.
PastedPuzzle readHodokuLine(std::string_view text, Place place);

/// The puzzle with its marks. Throws `InputError`, naming it, for a clue or mark that a line cannot carry.
std::string writeHodokuLine(const Puzzle& puzzle);

}  // namespace dueldoku
