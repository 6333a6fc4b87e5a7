// The clues that no drawing shows, which our own links spell out in their rules: which cells share a region
// or do not, and a setter's own rules.
#pragma once

#include <string>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku::sudokupad {

bool isSpelledOut(const Fact& clue, const Board& board);
/// The paragraphs that end the rules. Empty if the puzzle has no such clue.
std::string spellOutClues(const Puzzle& puzzle);
/// Takes those paragraphs out of the rules. Throws `InputError` if one is faulty.
Facts takeSpelledClues(std::string& rules, int size);

}  // namespace dueldoku::sudokupad
