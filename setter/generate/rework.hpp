// Looks for a set of few clues that meets a goal, as a setter does: add the clue that takes logic furthest,
// and once there are as many as allowed, swap one that does little for another. A new clue need not be true
// of the present grid, so long as some grid fits.
#pragma once

#include <functional>
#include <optional>

#include "dueldoku/engine/propagate/pipeline.hpp"
#include "dueldoku/setter/generate/clue_pool.hpp"
#include "dueldoku/setter/generate/dice.hpp"

namespace dueldoku {

/// Clues, and a grid of which they are true.
struct Setting {
  Solution grid;
  Pool clues;
};

struct Reworking {
  /// The board, and the clues that stay.
  Puzzle kept;
  /// The most clues beside those.
  int mostClues = 0;
  /// These must solve the puzzle.
  Toolkit toolkit;
  Difficulty cap = 0;
  /// If there are any, these must place no digit.
  Toolkit tooEasy{};
  /// From 0 to 1: how much the headway that they make counts against a set of clues.
  double strictness = 0;
  /// The clues that may be given, of those that are true of this grid.
  std::function<Pool(const Solution&)> poolOf{};
  /// Another grid that keeps the setting's clues, if one is found soon. Without it, the grid stays.
  std::function<std::optional<Solution>(const Setting&, const State& end)> refit{};
  /// Told after each try how many digits logic places with the clues so far.
  std::function<void(int digits)> onTry{};
};

/// None if the search stops getting nearer.
std::optional<Setting> reworked(Setting setting, const Reworking& reworking, Dice& dice);

}  // namespace dueldoku
