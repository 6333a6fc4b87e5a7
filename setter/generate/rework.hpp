// Looks for a set of few clues that meets a goal, as a setter does: swap one clue for another, and keep the
// swap if logic gets about as far. The new clue need not be true of the present grid, so long as some grid
// fits.
#pragma once

#include <functional>
#include <optional>

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/setter/generate/clue_pool.hpp"
#include "dueldoku/setter/generate/dice.hpp"

namespace dueldoku {

/// Clues, and a grid of which they are true.
struct Setting {
  Solution grid;
  Pool clues;
};

struct Trial {
  /// Where logic ends.
  State end;
  /// In bits, how far the clues are from the goal. It is 0 only there.
  double shortfall = 0;
};

struct Reworking {
  /// The most clues in the setting.
  int mostClues = 0;
  /// None if logic finds a contradiction.
  std::function<std::optional<Trial>(const Pool&)> tryClues;
  /// The clues that may be given, of those that are true of this grid.
  std::function<Pool(const Solution&)> poolOf;
  /// Another grid that keeps the setting's clues, if one is found soon. Without it, the grid stays.
  std::function<std::optional<Solution>(const Setting&, const State& end)> refit{};
};

/// None if the search stops getting nearer.
std::optional<Setting> reworked(Setting setting, const Reworking& reworking, Dice& dice);

}  // namespace dueldoku
