// Many facts said in few.
#pragma once

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

/// The same knowledge with one fact for each cell's digits and each edge's points, and no repeats.
Facts condense(const Grid& grid, std::span<const Fact> facts);

}  // namespace dueldoku
