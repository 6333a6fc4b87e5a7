// Pares clues that cannot hold together down to a set with none to spare.
#pragma once

#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

struct ClueList {
  Facts clues;
  /// False if the search limit left some clue undecided: a conflict then keeps it, and spare clues omit it.
  bool complete = true;
};

/// The clues that one proof of the puzzle's contradiction uses.
Facts cluesInProof(const Puzzle& puzzle, const exact::SearchLimits& limits);

/// The puzzle must have no solution. With a catalogue, its techniques narrow each search first.
ClueList leastConflict(const Puzzle& puzzle, const exact::SearchLimits& limits, const Catalogue* catalogue);

}  // namespace dueldoku
