// Where to look for a step, told by what it starts from and not by what it concludes.
#pragma once

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

struct Place {
  /// What follows "Look at".
  Phrase words;
  std::vector<Cell> cells;
};

/// `state` is the position that the player sees.
Place placeOf(const Step& step, Sites sites, const Puzzle& puzzle, const State& state);

}  // namespace dueldoku
