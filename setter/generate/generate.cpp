#include "dueldoku/setter/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/exact/backtrack.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/propagate/move.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/rating/stars.hpp"
#include "dueldoku/setter/generate/random_grid.hpp"

namespace dueldoku {
namespace {

using Pool = std::vector<Facts>;

/// Nested what-ifs would take hours to weigh each clue by, and nobody would enjoy the result.
constexpr Difficulty kHardestGenerated = 89;
/// A technique's steps may go through this much more than its easiest do.
constexpr Difficulty kAboveTechnique = 4;
/// Below this, a grid with unknown regions needs nearly all its digits given.
constexpr Difficulty kEasiestChaos = 24;
/// Changes in a row that bring a grid no nearer to being solved, before it is given up.
constexpr int kReshapingPatience = 120;

const Technique* techniqueOf(const Recipe& recipe, const Catalogue& catalogue) {
  const auto found = std::find_if(catalogue.begin(), catalogue.end(),
                                  [&](const Technique& each) { return each.name == recipe.technique; });
  return found == catalogue.end() ? nullptr : &*found;
}

/// A stand-in for the puzzle's board, whose jigsaw regions are not yet drawn.
Board standInFor(const Recipe& recipe) {
  const bool known = recipe.rules == Rules::Classic || recipe.rules == Rules::Jigsaw;
  return {recipe.rules, recipe.size, known ? classicBoxes(recipe.size) : std::vector<int>()};
}

Difficulty capOf(const Recipe& recipe, const Catalogue& catalogue) {
  const Board board = standInFor(recipe);
  if (recipe.stars == kMostStars) return kHardestGenerated;
  if (recipe.stars > 0) return hardestWithStars(recipe.stars, board);
  const Technique* technique = techniqueOf(recipe, catalogue);
  if (technique == nullptr) return kHardestPattern;
  return std::max(technique->difficulty + kAboveTechnique, board.regionsKnown() ? 0 : kEasiestChaos);
}

/// A 25x25 can take minutes to count. Left uncounted, it only has to do without the uniqueness techniques.
SolutionCount countQuickly(const Puzzle& puzzle) {
  constexpr std::int64_t kGuesses = 100;
  if (puzzle.board.size <= kLargestChaosSize) return exact::findSolutions(puzzle).count;
  const std::optional<std::vector<Solution>> found = exact::backtrack(puzzle, 2, kGuesses);
  if (!found || found->empty()) return SolutionCount::Unknown;
  return found->size() == 1 ? SolutionCount::One : SolutionCount::Many;
}

class Generator {
 public:
  Generator(const Recipe& recipe, int number, const Catalogue& catalogue, const std::function<void()>& onWork)
      : recipe_(recipe),
        catalogue_(catalogue),
        onWork_(onWork),
        cap_(capOf(recipe, catalogue)),
        dice_(recipe.seed, number) {
    puzzle_.title =
        fmt::format("{}-{}x{}-{}-{}", nameOf(recipe.rules), recipe.size, recipe.size, recipe.seed, number);
    puzzle_.board = standInFor(recipe);
  }

  std::optional<Puzzle> run() {
    for (int attempt = 0; attempt < recipe_.attempts; ++attempt) {
      effort_ = 0;
      if (!findGrid()) {
        if (recipe_.grid) break;
        continue;
      }
      Pool pool = poolOf(grid_);
      dice_.shuffle(pool);
      // Digits go first, so that the duels carry the puzzle.
      std::stable_partition(pool.begin(), pool.end(),
                            [](const Facts& group) { return group.front().places(); });
      while (dropSpare(pool)) {
      }
      give(pool);
      if (hasItsStars() && needsItsTechnique()) return finished();
    }
    return std::nullopt;
  }

 private:
  Pool poolOf(const Solution& grid) const {
    return cluePool(grid, puzzle_.board, recipe_.symmetry, recipe_.givens);
  }

  void give(const Pool& pool) {
    puzzle_.clues.clear();
    for (const Facts& group : pool) puzzle_.clues.insert(puzzle_.clues.end(), group.begin(), group.end());
  }

  SolveOptions optionsUpTo(Difficulty cap) const {
    if (onWork_) onWork_();
    SolveOptions options{.onWork = onWork_, .cap = cap};
    // Elsewhere a stall says enough, and costs less than a count.
    if (puzzle_.board.regionsKnown())
      options.countSolutions = [this](const State& known) { return countQuickly(withNotes(puzzle_, known)); };
    return options;
  }

  std::optional<Rating> ratingUpTo(Difficulty cap) const {
    return rate(puzzle_, catalogue_, optionsUpTo(cap), kRatingAlone).rating;
  }

  /// A classic rating knows only the Explainer's techniques, and the one asked for may be another.
  std::optional<Difficulty> hardestNeeded(const Catalogue& catalogue, Difficulty cap) const {
    return lowestCap(puzzle_, catalogue, optionsUpTo(cap));
  }

  bool solvable(const Pool& pool) {
    give(pool);
    if (recipe_.stars == 0 && !recipe_.technique.empty()) return hardestNeeded(catalogue_, cap_).has_value();
    if (recipe_.stars == 0 || recipe_.stars == kMostStars) return ratingUpTo(cap_).has_value();
    // Fewer clues hardly ever halve the effort, so a step that is too hard even then is not looked for.
    const std::optional<Rating> rating =
        ratingUpTo(hardestWithStars(recipe_.stars, puzzle_.board, effort_ / 2));
    if (!rating || rating->stars > recipe_.stars) return false;
    effort_ = rating->effort;
    return true;
  }

  /// Where direct logic ends with all the grid's clues.
  State endWithAllClues(const Solution& grid) {
    give(poolOf(grid));
    return solve(puzzle_, toolkitFor(catalogue_, puzzle_.board), optionsUpTo(std::min(cap_, kHardestPattern)),
                 {})
        .end;
  }

  /// A grid that all its clues solve. Few do without digits, so it is reshaped where the solve ends open.
  bool findGrid() {
    grid_ = recipe_.grid ? *recipe_.grid : randomGrid(recipe_.rules, recipe_.size, dice_);
    if (puzzle_.board.regionsKnown()) puzzle_.board.regions = grid_.regions;
    if (recipe_.grid || puzzle_.board.regionsKnown()) return solvable(poolOf(grid_));
    State end = endWithAllClues(grid_);
    for (int idle = 0; !end.filled() && idle < kReshapingPatience; ++idle) {
      Solution next = reshaped(grid_, dice_.oneOf(openCells(end)), dice_);
      State nextEnd = endWithAllClues(next);
      const double gain = openness(end) - openness(nextEnd);
      if (gain < 0 && !nextEnd.filled()) continue;
      if (gain > 0) idle = 0;
      grid_ = std::move(next);
      end = std::move(nextEnd);
    }
    return end.filled();
  }

  static CellSet openCells(const State& state) {
    CellSet open;
    for (const Cell cell : state.grid().allCells()) {
      const bool bordered =
          state.grid().around({cell}).within(state.fragment(cell) | state.separateFrom(cell));
      if (state.digit(cell) == 0 || !bordered) open.add(cell);
    }
    return open;
  }

  /// One pass. Most clues are spare at first, so it tries longer stretches after each success.
  /// Returns whether a clue went after one was kept: with fewer clues a rating can fall, so that one is tried
  /// again.
  bool dropSpare(Pool& pool) {
    bool again = false;
    std::size_t stretch = 1;
    for (std::size_t kept = 0; kept < pool.size();) {
      stretch = std::min(stretch, pool.size() - kept);
      Pool fewer = pool;
      const auto first = fewer.begin() + static_cast<std::ptrdiff_t>(kept);
      fewer.erase(first, first + static_cast<std::ptrdiff_t>(stretch));
      if (solvable(fewer)) {
        pool = std::move(fewer);
        again = again || kept > 0;
        stretch += kept == 0 ? stretch : 0;
      } else if (stretch > 1) {
        stretch /= 2;
      } else {
        ++kept;
      }
    }
    return again;
  }

  bool hasItsStars() const {
    return recipe_.stars == 0 || ratingUpTo(cap_).value_or(Rating{}).stars == recipe_.stars;
  }

  bool needsItsTechnique() const {
    if (recipe_.technique.empty()) return true;
    Catalogue others = catalogue_;
    std::erase_if(others, [&](const Technique& each) { return each.name == recipe_.technique; });
    const std::optional<Difficulty> needed = hardestNeeded(catalogue_, cap_);
    return needed && !hardestNeeded(others, *needed);
  }

  Puzzle finished() {
    std::stable_sort(puzzle_.clues.begin(), puzzle_.clues.end(), [](const Fact& x, const Fact& y) {
      return std::tuple(x.kind, std::minmax(x.a, x.b)) < std::tuple(y.kind, std::minmax(y.a, y.b));
    });
    puzzle_.statedDigits = grid_.digits;
    if (!puzzle_.board.regionsKnown()) puzzle_.statedRegions = grid_.regions;
    return puzzle_;
  }

  const Recipe& recipe_;
  const Catalogue& catalogue_;
  const std::function<void()>& onWork_;
  Difficulty cap_;
  /// Of the last set of clues that had few enough stars.
  double effort_ = 0;
  Dice dice_;
  Solution grid_;
  Puzzle puzzle_;
};

void requireUsableTechnique(const Recipe& recipe, const Catalogue& catalogue) {
  const Technique* technique = techniqueOf(recipe, catalogue);
  if (technique == nullptr) {
    std::vector<std::string> names;
    for (const Technique& each : catalogue) names.push_back(each.name);
    throw InputError(unknownName("technique", recipe.technique, names));
  }
  if (!appliesTo(*technique, standInFor(recipe)) || technique->sites == Sites::Clues)
    throw InputError(
        fmt::format("{} has no use in a generated {} puzzle", technique->name, nameOf(recipe.rules)));
  if (const Difficulty cap = std::min(capOf(recipe, catalogue), kHardestGenerated);
      technique->difficulty > cap) {
    throw InputError(fmt::format("{} is rated {:.1f}, but the puzzle may be rated at most {:.1f}",
                                 technique->name, onScale(technique->difficulty), onScale(cap)));
  }
}

}  // namespace

void requireFeasible(const Recipe& recipe, const Catalogue& catalogue) {
  // This refuses a size that the rules do not have.
  boardOf(recipe.rules, recipe.size);
  if (recipe.stars < 0 || recipe.stars > kMostStars) throw InputError("stars must be from 1 to 5");
  if (!recipe.givens && recipe.rules != Rules::DuellingRegions)
    throw InputError("without given digits, only duels can tell the digits apart");
  if (!recipe.technique.empty()) requireUsableTechnique(recipe, catalogue);
}

std::optional<Puzzle> generate(const Recipe& recipe, int number, const Catalogue& catalogue,
                               const std::function<void()>& onWork) {
  requireFeasible(recipe, catalogue);
  return Generator(recipe, number, catalogue, onWork).run();
}

}  // namespace dueldoku
