// The compression of SudokuPad and f-puzzles links: that of the JavaScript package lz-string, in base 64.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dueldoku::sudokupad {

/// The same characters as `compressToBase64` gives.
std::string compress(std::string_view text);

/// Nothing if the data is damaged or cut short. Whatever follows its end is left alone.
/// Throws `InputError` if it grows past `limit` characters.
std::optional<std::string> decompress(std::string_view base64, std::size_t limit);

}  // namespace dueldoku::sudokupad
