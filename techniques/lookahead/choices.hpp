// The open questions of a position, each with the answers that may be supposed.
#pragma once

#include <vector>

#include "dueldoku/engine/state/state.hpp"

namespace dueldoku::techniques {

/// Facts of which exactly one holds: a cell's candidates, or an edge being joined or a border.
std::vector<Facts> choicesIn(const State& state);

/// Every answer to a choice; with duels also a cell being high or low, and the points that an edge beside a
/// score could be worth.
Facts suppositionsIn(const State& state);

}  // namespace dueldoku::techniques
