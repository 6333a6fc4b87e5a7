// The `.duel` file: one puzzle as lines of "key: value".
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "dueldoku/formats/line_source.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku {

inline constexpr std::array kClassicSizes{4, 6, 8, 9, 12, 16, 25};

/// `lines` has no blank lines or comments, and at least one other.
PuzzleEntry readDuelRecord(std::span<const SourceLine> lines, const std::string& fileName);

/// The puzzle as a record that reads back to the same.
std::string writeDuel(const Puzzle& puzzle);

}  // namespace dueldoku
