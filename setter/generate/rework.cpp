#include "dueldoku/setter/generate/rework.hpp"

#include <algorithm>
#include <cmath>

#include "dueldoku/setter/generate/random_grid.hpp"

namespace dueldoku {
namespace {

/// Swaps in a row that come no nearer to the goal than before, for each cell of the grid.
constexpr int kPatiencePerCell = 120;
/// A swap that loses so many bits is kept about one time in three.
constexpr double kTolerance = 2.5;
/// The random grids whose clues are tried on the present one.
constexpr int kLendingGrids = 60;

/// A guess at how much a clue says: the rarer, the more.
int strengthOf(const Fact& clue) {
  if (clue.kind == Fact::Kind::Score) return std::abs(clue.points.min());
  return clue.kind == Fact::Kind::Tie || clue.places() ? 3 : 1;
}

class Rework {
 public:
  Rework(Setting setting, const Reworking& reworking, Dice& dice)
      : setting_(std::move(setting)),
        reworking_(reworking),
        dice_(dice),
        own_(reworking.poolOf(setting_.grid)) {
    for (int count = 0; reworking.refit && count < kLendingGrids; ++count) {
      const Pool pool = reworking.poolOf(randomGrid(Rules::Chaos, setting_.grid.size, dice));
      lent_.insert(lent_.end(), pool.begin(), pool.end());
    }
  }

  std::optional<Setting> run() {
    while (clueCount(setting_.clues) > reworking_.mostClues) dropOne(setting_.clues);
    const std::optional<Trial> first = reworking_.tryClues(setting_.clues);
    if (!first || own_.empty()) return std::nullopt;
    shortfall_ = first->shortfall;
    double least = shortfall_;
    for (int idle = 0; shortfall_ > 0; ++idle) {
      if (idle >= kPatiencePerCell * setting_.grid.grid().cellCount()) return std::nullopt;
      trySwap();
      if (shortfall_ < least) idle = 0;
      least = std::min(least, shortfall_);
    }
    return setting_;
  }

 private:
  int placeIn(const Pool& pool) { return dice_.below(static_cast<int>(pool.size())); }
  void dropOne(Pool& clues) { clues.erase(clues.begin() + placeIn(clues)); }

  const Facts& strongerOfTwo(const Pool& pool) {
    const Facts& one = pool[placeIn(pool)];
    const Facts& other = pool[placeIn(pool)];
    return strengthOf(one.front()) >= strengthOf(other.front()) ? one : other;
  }

  void trySwap() {
    const Facts added = strongerOfTwo(lent_.empty() || dice_.below(2) == 0 ? own_ : lent_);
    Setting next = setting_;
    std::erase_if(next.clues, [&](const Facts& group) { return sameSpot(group.front(), added.front()); });
    const int room = reworking_.mostClues - static_cast<int>(added.size());
    if (room < 0) return;
    while (clueCount(next.clues) > room) dropOne(next.clues);
    next.clues.push_back(added);
    const std::optional<Trial> trial = reworking_.tryClues(next.clues);
    constexpr int kChances = 1000;
    const double tolerated = -kTolerance * std::log((dice_.below(kChances) + 1.0) / kChances);
    if (!trial || trial->shortfall > shortfall_ + tolerated) return;
    if (!std::ranges::all_of(added, [&](const Fact& clue) { return next.grid.satisfies(clue); })) {
      // A new grid costs many trials, so it must be worth it.
      std::optional<Solution> grid =
          trial->shortfall < shortfall_ ? reworking_.refit(next, trial->end) : std::nullopt;
      if (!grid) return;
      next.grid = std::move(*grid);
      own_ = reworking_.poolOf(next.grid);
    }
    setting_ = std::move(next);
    shortfall_ = trial->shortfall;
  }

  Setting setting_;
  const Reworking& reworking_;
  Dice& dice_;
  /// The clues of the setting's grid, and of other grids.
  Pool own_;
  Pool lent_;
  double shortfall_ = 0;
};

}  // namespace

std::optional<Setting> reworked(Setting setting, const Reworking& reworking, Dice& dice) {
  return Rework(std::move(setting), reworking, dice).run();
}

}  // namespace dueldoku
