// Tests how a link was read against the answer that it comes with.
#pragma once

#include <string_view>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

inline constexpr std::string_view kAnswerBreaksPuzzle =
    "the link's own answer breaks the rules as they were read, so it may have others";

/// Whether a brief search shows that the stated digits break the puzzle, whatever its regions are.
bool answerBreaksPuzzle(Puzzle puzzle);

}  // namespace dueldoku
