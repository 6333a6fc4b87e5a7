#include "dueldoku/setter/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/exact/backtrack.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/propagate/move.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/rating/stars.hpp"
#include "dueldoku/setter/generate/annealer.hpp"
#include "dueldoku/setter/generate/blemishes.hpp"
#include "dueldoku/setter/generate/random_grid.hpp"
#include "dueldoku/setter/generate/rework.hpp"
#include "dueldoku/setter/standstill.hpp"

namespace dueldoku {
namespace {

/// Nested what-ifs would take hours to weigh each clue by, and nobody would enjoy the result.
constexpr Difficulty kHardestGenerated = 89;
/// A technique's steps may go through this much more than its easiest do.
constexpr Difficulty kAboveTechnique = 4;
/// Below this, a grid with unknown regions needs nearly all its digits given.
constexpr Difficulty kEasiestChaos = 24;
/// A harder step about duels mostly goes through a long list of cases. A grid that may change can do without.
constexpr Difficulty kHardestPleasant = 40;
/// Changes in a row that bring a grid no nearer to being solved, before it is given up.
constexpr int kReshapingPatience = 120;
/// For each cell, the changes that the annealer may try in fitting a grid to a new clue.
constexpr std::int64_t kChangesToRefit = 5000;
/// The same for fitting a random grid to a whole draft.
constexpr std::int64_t kChangesToFitDraft = 100'000;
/// No one value suits every break-in and size, so the attempts take these in turn.
constexpr std::array kStrictness{0.6, 0.4, 0.15};

const Technique* techniqueCalled(const std::string& name, const Catalogue& catalogue) {
  const auto found = std::find_if(catalogue.begin(), catalogue.end(),
                                  [&](const Technique& each) { return each.name == name; });
  return found == catalogue.end() ? nullptr : &*found;
}

bool regionsGiven(const Recipe& recipe) {
  return recipe.rules == Rules::Classic || recipe.rules == Rules::Jigsaw;
}

bool gridIsFixed(const Recipe& recipe) { return recipe.grid || (recipe.draft && recipe.draft->settled); }

/// Whether no step of a certain difficulty has to be reached.
bool anyLevelDoes(const Recipe& recipe) { return recipe.stars == 0 && recipe.technique.empty(); }

/// With a break-in, only that and the easier techniques. A variant does without classic patterns, unless
/// they are needed for its level.
Catalogue allowedBy(const Recipe& recipe, Catalogue catalogue) {
  const Technique* breakIn = techniqueCalled(recipe.breakIn, catalogue);
  const bool ownLogic = !regionsGiven(recipe) && anyLevelDoes(recipe);
  std::erase_if(catalogue,
                [&, tooHard = breakIn != nullptr ? breakIn->difficulty : kNoCap](const Technique& each) {
                  return each.name != recipe.breakIn &&
                         (each.difficulty >= tooHard || (ownLogic && isClassicPattern(each)));
                });
  return catalogue;
}

/// A stand-in for the puzzle's board, whose jigsaw regions are not yet drawn.
Board standInFor(const Recipe& recipe) {
  if (recipe.draft) return recipe.draft->demands.board;
  return {recipe.rules, recipe.size, regionsGiven(recipe) ? classicBoxes(recipe.size) : std::vector<int>()};
}

Difficulty capOf(const Recipe& recipe, const Catalogue& catalogue) {
  const Board board = standInFor(recipe);
  if (recipe.stars == kMostStars) return kHardestGenerated;
  if (recipe.stars > 0) return hardestWithStars(recipe.stars, board);
  const Technique* technique =
      techniqueCalled(recipe.breakIn.empty() ? recipe.technique : recipe.breakIn, catalogue);
  if (technique == nullptr)
    return board.hasDuels() && !gridIsFixed(recipe) ? kHardestPleasant : kHardestPattern;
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
  Generator(const Recipe& recipe, int number, const Catalogue& catalogue, const GeneratorWatch& watch)
      : recipe_(recipe),
        catalogue_(catalogue),
        allowed_(allowedBy(recipe, catalogue)),
        watch_(watch),
        cap_(capOf(recipe, catalogue)),
        dice_(recipe.seed, number) {
    puzzle_.title =
        fmt::format("{}-{}x{}-{}-{}", nameOf(recipe.rules), recipe.size, recipe.size, recipe.seed, number);
    puzzle_.board = standInFor(recipe);
  }

  std::optional<Puzzle> run() {
    std::optional<Puzzle> best;
    double bestScore = 0;
    for (int found = 0; found < recipe_.bestOf && attempt_ < recipe_.attempts;) {
      ++attempt_;
      effort_ = 0;
      report(0);
      if (!findGrid()) {
        if (gridIsFixed(recipe_)) break;
        continue;
      }
      const std::optional<Pool> pool = startsEmpty() ? builtUp() : paredDown();
      if (!pool) continue;
      give(*pool);
      if (!hasItsStars() || !needsItsTechnique()) continue;
      ++found;
      const double score =
          recipe_.bestOf == 1 ? 0 : blemishesOf(puzzle_, catalogue_, optionsUpTo(cap_)).score();
      if (best && score >= bestScore) continue;
      best = finished();
      bestScore = score;
      if (watch_.onBest) watch_.onBest(*best);
    }
    return best;
  }

 private:
  enum class GridMay { Stay, Change };

  void report(int digits) const {
    if (watch_.onWork) watch_.onWork();
    if (watch_.onHeadway) watch_.onHeadway(attempt_, digits);
  }

  bool gridMayChange() const { return !gridIsFixed(recipe_) && !regionsGiven(recipe_); }

  /// Clues that are chosen for what they bring are far fewer than those left of a random grid's. They aim at
  /// no level, though.
  bool startsEmpty() const {
    const bool aimed = recipe_.mostClues > 0 || !recipe_.breakIn.empty();
    return !regionsGiven(recipe_) && anyLevelDoes(recipe_) && (aimed || puzzle_.board.hasDuels());
  }

  std::optional<Pool> builtUp() {
    // With a break-in, more clues only open other ways in, so the search must turn to swaps.
    const int room = recipe_.breakIn.empty() ? kEndless : grid_.grid().cellCount() * 3 / 5;
    const std::optional<Pool> pool = rework({}, room, GridMay::Stay);
    return !pool || meetsItsAims(*pool) ? pool : withinAims(*pool);
  }

  std::optional<Pool> paredDown() {
    Pool pool = poolOf(grid_);
    dice_.shuffle(pool);
    dropAllSpare(pool);
    return meetsItsAims(pool) ? pool : withinAims(pool);
  }

  std::optional<Pool> withinAims(const Pool& pool) {
    const int room = recipe_.mostClues - static_cast<int>(keptClues().size());
    std::optional<Pool> fewer =
        rework(pool, recipe_.mostClues == 0 ? clueCount(pool) : room, GridMay::Change);
    return fewer && meetsItsAims(*fewer) ? fewer : std::nullopt;
  }

  Facts keptClues() const { return recipe_.draft ? recipe_.draft->clues : Facts{}; }
  bool fitsDraft(const Solution& grid) const { return !recipe_.draft || grid.solves(recipe_.draft->demands); }

  /// The clues that may be added.
  Pool poolOf(const Solution& grid) const {
    Pool pool = cluePool(grid, puzzle_.board, recipe_.symmetry, recipe_.givens, recipe_.kinds);
    for (const Fact& kept : keptClues()) {
      for (Facts& group : pool)
        std::erase_if(group,
                      [&](const Fact& clue) { return clue.kind == kept.kind && sameSpot(clue, kept); });
    }
    std::erase(pool, Facts{});
    return pool;
  }

  void give(const Pool& pool) {
    puzzle_.clues = keptClues();
    for (const Facts& group : pool) puzzle_.clues.insert(puzzle_.clues.end(), group.begin(), group.end());
  }

  SolveOptions optionsUpTo(Difficulty cap) const {
    if (watch_.onWork) watch_.onWork();
    SolveOptions options{.onWork = watch_.onWork, .cap = cap};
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
    const bool narrowed = allowed_.size() < catalogue_.size();
    if (narrowed && !hardestNeeded(allowed_, directCap())) return false;
    if (narrowed && recipe_.stars == 0) return true;
    if (recipe_.stars == 0 && !recipe_.technique.empty()) return hardestNeeded(catalogue_, cap_).has_value();
    if (recipe_.stars == 0 || recipe_.stars == kMostStars) return ratingUpTo(cap_).has_value();
    // Fewer clues hardly ever halve the effort, so a step that is too hard even then is not looked for.
    const std::optional<Rating> rating =
        ratingUpTo(hardestWithStars(recipe_.stars, puzzle_.board, effort_ / 2));
    if (!rating || rating->stars > recipe_.stars) return false;
    effort_ = rating->effort;
    return true;
  }

  Difficulty directCap() const { return std::min(cap_, kHardestPattern); }

  Outcome directly(const Catalogue& catalogue) const {
    return solve(puzzle_, toolkitFor(catalogue, puzzle_.board), optionsUpTo(directCap()), {});
  }

  /// Where direct logic ends with all the grid's clues.
  State endWithAllClues(const Solution& grid) {
    give(poolOf(grid));
    return directly(allowed_).end;
  }

  Catalogue easierThanBreakIn() const {
    Catalogue easier = recipe_.breakIn.empty() ? Catalogue() : allowed_;
    std::erase_if(easier, [&](const Technique& each) { return each.name == recipe_.breakIn; });
    return easier;
  }

  int digitsBeforeBreakIn() const {
    if (recipe_.breakIn.empty()) return 0;
    return placedDigits(directly(easierThanBreakIn()).end) - placedDigits(State(puzzle_));
  }

  bool meetsItsAims(const Pool& pool) {
    give(pool);
    return (recipe_.mostClues == 0 || std::ssize(puzzle_.clues) <= recipe_.mostClues) &&
           digitsBeforeBreakIn() == 0;
  }

  std::optional<Solution> refitted(const Setting& setting, const State& end, std::int64_t changesPerCell) {
    give(setting.clues);
    Puzzle wanted = withNotes(puzzle_, end);
    if (recipe_.draft) {
      const Facts& demands = recipe_.draft->demands.clues;
      wanted.clues.insert(wanted.clues.end(), demands.begin(), demands.end());
    }
    Annealer annealer(wanted, static_cast<std::uint64_t>(dice_.below(kEndless)));
    annealer.startFrom(end.filled() ? end.solution() : setting.grid);
    std::optional<Solution> grid = annealer.search(changesPerCell * end.grid().cellCount());
    return grid && grid->solves(wanted) && !hasStraightRegion(end.grid(), grid->regions) ? grid
                                                                                         : std::nullopt;
  }

  /// Adds and swaps clues until logic solves the puzzle, and then drops those that are spare.
  std::optional<Pool> rework(const Pool& pool, int room, GridMay gridMay) {
    give({});
    const Catalogue easier = easierThanBreakIn();
    Reworking reworking{.kept = puzzle_,
                        .mostClues = room,
                        .toolkit = toolkitFor(allowed_, puzzle_.board),
                        .cap = directCap(),
                        .tooEasy = toolkitFor(easier, puzzle_.board),
                        .strictness = kStrictness.at(attempt_ % kStrictness.size()),
                        .poolOf = [this](const Solution& grid) { return poolOf(grid); },
                        .onTry = [this](int digits) { report(digits); }};
    if (gridMay == GridMay::Change && gridMayChange())
      reworking.refit = [this](const Setting& setting, const State& end) {
        return refitted(setting, end, kChangesToRefit);
      };
    std::optional<Setting> found = reworked({grid_, pool}, reworking, dice_);
    if (!found) return std::nullopt;
    grid_ = std::move(found->grid);
    effort_ = 0;
    if (!solvable(found->clues)) return std::nullopt;
    dropAllSpare(found->clues);
    return std::move(found->clues);
  }

  /// For a draft, a random grid that is made to fit it, or else its example after some changes that it
  /// allows.
  Solution firstGrid() {
    if (recipe_.grid) return *recipe_.grid;
    if (!recipe_.draft) return randomGrid(recipe_.rules, recipe_.size, dice_);
    if (gridMayChange()) {
      give({});
      const Setting random{randomGrid(recipe_.rules, recipe_.size, dice_), {}};
      if (std::optional<Solution> fitted = refitted(random, directly(allowed_).end, kChangesToFitDraft))
        return *fitted;
    }
    Solution grid = recipe_.draft->example;
    const int cells = grid.grid().cellCount();
    for (int change = 0; change < 10 * cells && grid.size <= kLargestChaosSize; ++change) {
      Solution next = reshaped(grid, dice_.below(cells), dice_);
      if (fitsDraft(next)) grid = std::move(next);
    }
    return grid;
  }

  /// A grid that all its clues solve. Few do without digits, so it is reshaped where the solve ends open.
  bool findGrid() {
    grid_ = firstGrid();
    if (startsEmpty() && gridMayChange() && puzzle_.board.hasDuels())
      grid_ = enriched(grid_, dice_, [this](const Solution& grid) { return fitsDraft(grid); });
    if (puzzle_.board.regionsKnown()) puzzle_.board.regions = grid_.regions;
    if (gridIsFixed(recipe_) || puzzle_.board.regionsKnown()) return solvable(poolOf(grid_));
    State end = endWithAllClues(grid_);
    for (int idle = 0; !end.filled() && idle < kReshapingPatience; ++idle) {
      Solution next = reshaped(grid_, dice_.oneOf(openCells(end)), dice_);
      if (!fitsDraft(next)) continue;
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

  void dropAllSpare(Pool& pool) {
    // Digits go first, so that the duels carry the puzzle.
    std::stable_partition(pool.begin(), pool.end(),
                          [](const Facts& group) { return group.front().places(); });
    while (dropSpare(pool)) {
    }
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
  Catalogue allowed_;
  const GeneratorWatch& watch_;
  Difficulty cap_;
  int attempt_ = 0;
  /// Of the last set of clues that had few enough stars.
  double effort_ = 0;
  Dice dice_;
  Solution grid_;
  Puzzle puzzle_;
};

const Technique* requireUsableTechnique(const std::string& name, const Recipe& recipe,
                                        const Catalogue& catalogue) {
  const Technique* technique = techniqueCalled(name, catalogue);
  if (technique == nullptr) {
    std::vector<std::string> names;
    for (const Technique& each : catalogue) names.push_back(each.name);
    throw InputError(unknownName("technique", name, names));
  }
  if (!appliesTo(*technique, standInFor(recipe)) || technique->sites == Sites::Clues)
    throw InputError(
        fmt::format("{} has no use in a generated {} puzzle", technique->name, nameOf(recipe.rules)));
  if (const Difficulty cap = std::min(capOf(recipe, catalogue), kHardestGenerated);
      technique->difficulty > cap) {
    throw InputError(fmt::format("{} is rated {:.1f}, but the puzzle may be rated at most {:.1f}",
                                 technique->name, onScale(technique->difficulty), onScale(cap)));
  }
  return technique;
}

void requireUsableAims(const Recipe& recipe, const Catalogue& catalogue) {
  if (!recipe.breakIn.empty() &&
      requireUsableTechnique(recipe.breakIn, recipe, catalogue)->difficulty > kHardestPattern)
    throw InputError(
        fmt::format("{} is a chain or a what-if, and cannot be asked for as the break-in", recipe.breakIn));
  if (recipe.draft && recipe.mostClues > 0 && std::ssize(recipe.draft->clues) > recipe.mostClues) {
    throw InputError(fmt::format("the draft has {} clues already, but the puzzle may have at most {}",
                                 recipe.draft->clues.size(), recipe.mostClues));
  }
  for (const Fact::Kind kind : recipe.kinds) {
    if (!isGenerated(kind, recipe.rules))
      throw InputError(fmt::format("a kind of clue is asked for that generated {} puzzles do not have",
                                   nameOf(recipe.rules)));
    if (kind == Fact::Kind::Digit && !recipe.givens)
      throw InputError("givens are both asked for and ruled out");
  }
}

}  // namespace

int usualAttempts(const Recipe& recipe) {
  // An attempt at a small classic or jigsaw takes milliseconds, and one that reworks its clues takes seconds.
  constexpr int kQuickAttempts = 5000;
  constexpr int kSlowAttempts = 60;
  if (recipe.mostClues > 0 || !recipe.breakIn.empty()) return kSlowAttempts;
  return regionsGiven(recipe) && recipe.size <= kLargestChaosSize ? kQuickAttempts : Recipe().attempts;
}

int usualBestOf(const Recipe& recipe) {
  constexpr int kLargestQuickSize = 6;
  const bool aimed = recipe.mostClues > 0 || !recipe.breakIn.empty() || !recipe.technique.empty();
  if (aimed || regionsGiven(recipe)) return 1;
  return recipe.size <= kLargestQuickSize ? 4 : 2;
}

std::vector<std::string> breakInsFor(const Board& board, const Catalogue& catalogue) {
  std::vector<std::string> names;
  for (const Technique* each : toolkitFor(catalogue, board)) {
    const bool direct = each->difficulty >= kEasiestChaos && each->difficulty <= kHardestPattern;
    if (direct && each->sites != Sites::Clues && (board.regionsKnown() || !isClassicPattern(*each)))
      names.push_back(each->name);
  }
  return names;
}

void requireFeasible(const Recipe& recipe, const Catalogue& catalogue) {
  // This refuses a size that the rules do not have.
  boardOf(recipe.rules, recipe.size);
  if (recipe.stars < 0 || recipe.stars > kMostStars) throw InputError("stars must be from 1 to 5");
  if (!recipe.givens && recipe.rules != Rules::DuellingRegions)
    throw InputError("without given digits, only duels can tell the digits apart");
  if (!recipe.technique.empty()) requireUsableTechnique(recipe.technique, recipe, catalogue);
  requireUsableAims(recipe, catalogue);
}

std::optional<Puzzle> generate(const Recipe& recipe, int number, const Catalogue& catalogue,
                               const GeneratorWatch& watch) {
  requireFeasible(recipe, catalogue);
  return Generator(recipe, number, catalogue, watch).run();
}

}  // namespace dueldoku
