// Cuts a path into ideas: stretches that each start a new line of thought, and are neither tiny nor long.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/plan/dependencies.hpp"

namespace dueldoku {

/// The ideas have no words yet.
std::vector<Idea> cutIntoIdeas(const Walkthrough& walk, const Dependencies& dependencies);

/// Whether the walkthrough's ideas hold each of its steps once, in order.
bool ideasFitSteps(const Walkthrough& walk);

/// The arrows, diamonds, scores and other drawn clues that a finished solve never needs.
Facts unusedClues(const Walkthrough& walk, const Dependencies& dependencies);

}  // namespace dueldoku
