// What a walkthrough says of the whole solve, before and after its steps.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

Phrase sayByline(const Puzzle& puzzle);
/// Where the first few steps are.
Phrase sayBreakIn(const Walkthrough& walk);
/// How hard it is, where the break-in is, and which moves are the crux.
Phrase sayVerdict(const Walkthrough& walk, const std::vector<int>& keyMoves, const Language& language);
Phrase sayEndingTitle(const Walkthrough& walk);
Phrase sayEnding(const Walkthrough& walk, const std::string& code);

/// "★★☆☆☆".
std::string starsOf(const Rating& rating);

}  // namespace dueldoku
