// HoDoKu's one-line position, ":0000:x:GRID:STRUCK:::", which its library and its clipboard use.
#pragma once

#include <string_view>

#include "dueldoku/formats/pasted/digit_line.hpp"

namespace dueldoku {

/// Whether the text opens as such a line does: with the four digits of a technique between colons.
bool isHodokuLine(std::string_view text);

/// The player's digits, each with "+" before it, and the struck candidates become marks. The text must be
/// ASCII. Throws `PlacedError` if it is faulty.
PastedPuzzle readHodokuLine(std::string_view text, Place place);

}  // namespace dueldoku
