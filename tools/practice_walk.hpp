// Walks through a puzzle, easiest move first, and reports each position that could serve for practice.
#pragma once

#include <functional>
#include <random>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// Told a technique that may be the easiest move, and the puzzle with the marks that lead there.
using OnPosition = std::function<void(const Technique&, const Puzzle&)>;

/// At a stall the walk is helped on with true marks picked at random, so each walk sees other positions.
void walkForPractice(Puzzle puzzle, const Solution& solution, const Catalogue& catalogue,
                     std::mt19937& random, const OnPosition& onPosition);

/// The chains and what-ifs of a plain solve, where the hardest come only once the others are used up. The
/// puzzle must have one solution.
void solveForPractice(Puzzle puzzle, const Tutor& tutor, const OnPosition& onPosition);

}  // namespace dueldoku
