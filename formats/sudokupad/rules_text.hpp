// The rules of a link, which are prose. A sentence counts as understood only if its words are those of our
// rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku::sudokupad {

struct RulesText {
  bool isEmpty = true;
  bool saysDuels = false;
  /// That the solver finds the regions.
  bool saysChaos = false;
  /// That the grid is divided into regions, by whomever.
  bool saysDivided = false;
  bool saysBoxes = false;
  std::vector<std::string> strangeSentences{};
};

/// In English or German. `size` is that of the grid, or 0 if it has none that a puzzle could have.
RulesText readRulesText(std::string_view text, int size);

/// What a link tells its player.
std::string writeRulesText(const Puzzle& puzzle);

}  // namespace dueldoku::sudokupad
