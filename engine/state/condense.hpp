// Many facts said in few.
#pragma once

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

/// The same knowledge with one fact for each cell's digits, each edge's points and each run's length or
/// total, and without repeats or facts that say nothing.
Facts condense(const Grid& grid, std::span<const Fact> facts);

}  // namespace dueldoku
