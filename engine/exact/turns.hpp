// The annealer and the SAT solver take turns: the one is quick to find a solution of a sparse draft, and only
// the other can prove that there is none.
#pragma once

#include "dueldoku/engine/exact/annealer.hpp"
#include "dueldoku/engine/exact/formula.hpp"

namespace dueldoku::exact {

/// Whether the annealer is worth a turn: the grid is large, and has fewer clues than it takes to be unique.
bool isSparse(const Puzzle& puzzle);

/// Asks `decide` with ever higher limits, up to `limits` in all. Before each, `anneal` gets so many changes,
/// and ends the search if it returns true. Without `anneal`, there is one turn.
Answer takeTurns(const std::function<bool(std::int64_t changes)>& anneal,
                 const std::function<Answer(const SearchLimits&)>& decide, const SearchLimits& limits);

}  // namespace dueldoku::exact
