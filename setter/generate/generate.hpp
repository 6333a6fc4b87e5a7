// New puzzles: a full grid with all its clues, less those that logic can do without.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "dueldoku/engine/technique.hpp"
#include "dueldoku/setter/generate/clue_pool.hpp"

namespace dueldoku {

struct Recipe {
  Rules rules = Rules::DuellingRegions;
  int size = 6;
  /// With 0 and no technique, any puzzle that needs no chain or what-if.
  int stars = 0;
  /// If not empty, the puzzle must be harder without this technique.
  std::string technique{};
  bool givens = true;
  Symmetry symmetry = Symmetry::None;
  /// The setter's own grid, which is then never changed.
  std::optional<Solution> grid{};
  std::uint64_t seed = 1;
  /// How many sets of clues to try for one puzzle.
  int attempts = 200;
};

/// Throws `InputError` if no puzzle could meet the recipe.
void requireFeasible(const Recipe& recipe, const Catalogue& catalogue);

/// The seed's puzzle of this number, with its solution stated. None if the attempts run out.
std::optional<Puzzle> generate(const Recipe& recipe, int number, const Catalogue& catalogue,
                               const std::function<void()>& onWork = {});

}  // namespace dueldoku
