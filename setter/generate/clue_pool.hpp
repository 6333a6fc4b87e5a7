// The true clues of a grid, in the groups that a symmetry keeps or drops together.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

enum class Symmetry { None, HalfTurn, QuarterTurn, Mirror, Diagonal };

using Pool = std::vector<Facts>;

/// The kinds of clue that can be asked for, under their keys in a puzzle file.
const std::map<std::string, Fact::Kind>& clueKindsByName();
/// Whether generated puzzles with these rules can have that kind.
bool isGenerated(Fact::Kind kind, Rules rules);

/// A clue is left out if the symmetry takes it to a place that has none of its sort, among the `kinds` asked
/// for. With no `kinds`, all are.
Pool cluePool(const Solution& grid, const Board& board, Symmetry symmetry, bool withDigits,
              const std::vector<Fact::Kind>& kinds = {});

int clueCount(const Pool& pool);
/// Whether both are the digit or the score of one cell, or are drawn on one edge.
bool sameSpot(const Fact& one, const Fact& other);

}  // namespace dueldoku
