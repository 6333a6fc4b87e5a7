// New puzzles: a full grid with all its clues, less those that logic can do without.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "dueldoku/engine/technique.hpp"
#include "dueldoku/setter/generate/clue_pool.hpp"
#include "dueldoku/setter/generate/draft.hpp"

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
  /// With 0, any number. A draft's clues count too.
  int mostClues = 0;
  /// The kinds of clue to add; if empty, all that the rules have.
  std::vector<Fact::Kind> kinds{};
  /// If not empty, no digit is found without this technique, and all the others that are needed are easier.
  std::string breakIn{};
  /// It must have the recipe's rules and size.
  std::optional<Draft> draft{};
};

/// Throws `InputError` if no puzzle could meet the recipe.
void requireFeasible(const Recipe& recipe, const Catalogue& catalogue);

/// The seed's puzzle of this number, with its solution stated. None if the attempts run out.
std::optional<Puzzle> generate(const Recipe& recipe, int number, const Catalogue& catalogue,
                               const std::function<void()>& onWork = {});

}  // namespace dueldoku
