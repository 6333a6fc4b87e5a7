// Puzzles with the kinds of clue in clues/, which `generate` does not make.
#pragma once

#include <random>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// A Chaos puzzle with such clues, picked at random, and as many given digits and borders as the techniques
/// then need to reach this solution.
Puzzle chaosPuzzleOn(const Solution& solution, const Tutor& tutor, std::mt19937& random);

}  // namespace dueldoku
