// The sentences of a link's rules that say what its circles, squares, arrows or cages mean.
#pragma once

#include <vector>

#include "dueldoku/formats/sudokupad/meanings.hpp"
#include "dueldoku/formats/sudokupad/prose.hpp"

namespace dueldoku::sudokupad {

/// Adds to `meanings` what the sentences say of shapes that have none yet, and marks those sentences as
/// understood. A rule counts only if it is stated in full, and has no word that might change it.
void readShapeRules(std::vector<Sentence>& sentences, Meanings& meanings);

/// Whether the sentence speaks of a shape whose meaning the user has chosen, and so is overruled.
bool isOverruled(const Sentence& sentence, const Meanings& chosen);

}  // namespace dueldoku::sudokupad
