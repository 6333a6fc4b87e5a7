// What a file would lose if it were replaced by a rewritten copy. Each function is a `LossFinder`.
#pragma once

#include <string>

#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku::app {

/// Reads both files, and names the first puzzle, or part of one, that `fresh` lacks.
std::string lossOfPuzzles(const std::string& old, const std::string& fresh, const ReadOptions& options);

/// Names the first JSON walkthrough, or field of one, that `fresh` lacks or has changed.
std::string lossOfWalkthroughs(const std::string& old, const std::string& fresh);

}  // namespace dueldoku::app
