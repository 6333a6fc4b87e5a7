// A link of any site that spells out a puzzle's digits, as in "sudoku.htm?bd=0610...".
#pragma once

#include <optional>
#include <string_view>

#include "dueldoku/formats/pasted/digit_line.hpp"

namespace dueldoku {

/// The first such link in the line, unless a line of digits stands before it, whose source it then is.
std::optional<std::string_view> findDigitLink(std::string_view line);

/// Throws `InputError` if the digits are faulty, or if the link names a variant that they cannot carry.
PastedPuzzle readDigitLink(std::string_view link, Place place);

}  // namespace dueldoku
