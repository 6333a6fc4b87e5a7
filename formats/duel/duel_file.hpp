// The `.duel` file: one puzzle as lines of "key: value", and perhaps a text grid.
#pragma once

#include <span>
#include <string>

#include "dueldoku/formats/line_source.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku {

/// `lines` has no blank lines or comments, and at least one other.
PuzzleEntry readDuelRecord(std::span<const SourceLine> lines, const std::string& fileName);

/// The puzzle as a record that reads back to the same.
std::string writeDuel(const Puzzle& puzzle);

}  // namespace dueldoku
