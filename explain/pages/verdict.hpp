// What a walkthrough says of the whole solve, before and after its steps.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

Phrase sayByline(const Puzzle& puzzle);
/// How hard and how long it is, and which idea is the crux. That holds the first of the key moves.
Phrase sayVerdict(const Walkthrough& walk, const std::vector<Idea>& ideas, const std::vector<int>& keyMoves,
                  const Language& language);
/// The conventions that the steps rely on, under the puzzle's rules.
Phrase sayGuide(const Puzzle& puzzle);
Phrase sayTextGuide(const Puzzle& puzzle);
Phrase sayEndingTitle(const Walkthrough& walk);
Phrase sayEnding(const Walkthrough& walk, const Facts& unusedClues, const std::string& code);

/// "★★☆☆☆".
std::string starsOf(const Rating& rating);

}  // namespace dueldoku
