// Letters, colours or other symbols in place of the digits.
#pragma once

#include <array>
#include <string>

#include "dueldoku/engine/phrase.hpp"
#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// A picture draws these as discs.
inline constexpr std::array<std::string_view, 9> kColourSymbols{"🔴",    "🔵",    "🟡", "🟢", "🟠",
                                                                "🟣", "🟤", "⚫",    "⚪"};

/// `choice` is "letters", "colours", "shapes", or a symbol for each digit. Throws `InputError` if they do not
/// suit the puzzle.
std::vector<std::string> symbolsFor(const std::vector<std::string>& choice, const Puzzle& puzzle);

std::string symbolOf(int digit, const Looks& looks);

/// The phrase with symbols in each argument whose name ends in "digit", "digits" or "values".
Phrase inSymbols(Phrase phrase, const std::vector<std::string>& symbols);

inline Context contextOf(const Puzzle& puzzle) {
  return {.grid = &puzzle.board.grid(), .symbols = &puzzle.looks.symbols};
}

}  // namespace dueldoku
