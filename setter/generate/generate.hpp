// New puzzles: a full grid, and those of its clues that logic needs. They are chosen one by one for what
// they bring or, where a level must be met, are what is left of all of them.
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
  /// Of so many puzzles that meet the rest, the one whose `Blemishes` score least.
  int bestOf = 1;
};

/// What suits the rest of the recipe, where a setter does not say.
int usualAttempts(const Recipe& recipe);
int usualBestOf(const Recipe& recipe);
/// The techniques that are worth offering as a break-in, the easiest first.
std::vector<std::string> breakInsFor(const Board& board, const Catalogue& catalogue);

/// Each is optional.
struct GeneratorWatch {
  /// Called often. It may throw to end the search.
  std::function<void()> onWork{};
  /// Told the attempt, from 1, and how many digits logic places with the clues that it has chosen so far.
  std::function<void(int attempt, int digits)> onHeadway{};
  /// Told each puzzle that meets the recipe and is better than those before it.
  std::function<void(const Puzzle&)> onBest{};
};

/// Throws `InputError` if no puzzle could meet the recipe.
void requireFeasible(const Recipe& recipe, const Catalogue& catalogue);

/// The seed's puzzle of this number, with its solution stated. None if the attempts run out.
std::optional<Puzzle> generate(const Recipe& recipe, int number, const Catalogue& catalogue,
                               const GeneratorWatch& watch = {});

}  // namespace dueldoku
