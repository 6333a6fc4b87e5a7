// A setter's own rule in a `.duel` record: its name and sentence after the key, then one clue a line.
#pragma once

#include <string>

#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/formats/duel/duel_fields.hpp"

namespace dueldoku {

/// Throws `PlacedError` for a fault, or if there are more than `most` clues.
Facts readOwnRule(const Field& field, const Board& board, std::size_t most);

/// The lines for all such clues of the puzzle.
std::string writeOwnRules(const Puzzle& puzzle);

}  // namespace dueldoku
