// A bit-mask search for puzzles whose regions are given and whose clues are all digits.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku::exact {

/// Up to `most` solutions. None, rather than an empty list, if the puzzle is of another kind or the
/// search needs more than `guessLimit` guesses.
std::optional<std::vector<Solution>> backtrack(const Puzzle& puzzle, std::size_t most,
                                               std::int64_t guessLimit);

}  // namespace dueldoku::exact
