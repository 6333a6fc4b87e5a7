#include "dueldoku/setter/generate/rework.hpp"

#include <algorithm>
#include <cmath>

#include "dueldoku/setter/generate/random_grid.hpp"
#include "dueldoku/setter/standstill.hpp"

namespace dueldoku {
namespace {

/// Tries in a row that come no nearer to the goal than before, for each cell of the grid.
constexpr int kPatiencePerCell = 2;
/// A swap that loses so many bits is kept about one time in three.
constexpr double kTolerance = 2.5;
/// The random grids whose clues are tried on the present one.
constexpr int kLendingGrids = 60;
/// For one try: the clues that are weighed for going, for taking their place, and for filling an empty place;
/// and the new grids that are looked for.
constexpr int kRivalsToDrop = 2;
constexpr int kRivalsToSwap = 30;
constexpr int kRivalsToAdd = 200;
constexpr int kRefits = 2;

/// A guess at how much a clue says: the rarer, the more.
int strengthOf(const Fact& clue) {
  if (clue.kind == Fact::Kind::Score) return std::abs(clue.points.min());
  return clue.kind == Fact::Kind::Tie || clue.places() ? 3 : 1;
}

/// In bits: a given digit must bring much more than another clue, so that the duels carry the puzzle.
double handicapOf(const Facts& group) {
  constexpr double kGivenDigit = 20;
  return std::ranges::any_of(group, &Fact::places) ? kGivenDigit : 0;
}

/// `openness` counts the points beside each score, which would count against giving one.
double opennessForAnyClues(const State& state) {
  auto open = static_cast<double>(std::ssize(state.grid().edges()) - decidedEdges(state));
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell)
    open += std::log2(std::max(state.candidates(cell).size(), 1));
  return open;
}

/// Whether the position already has the clue, or all the points that a score adds up.
bool addsNothing(const Fact& clue, const State& state) {
  if (clue.kind != Fact::Kind::Score) return state.knows(clue);
  return std::ranges::all_of(state.grid().around({clue.a}).without(clue.a), [&](Cell other) {
    return state.points({clue.a, other}).single();
  });
}

/// A set of clues, and how near to the goal it comes with one more.
class Trial {
 public:
  Trial(Pool clues, const Reworking& reworking)
      : clues_(std::move(clues)),
        start_(startOf(clues_, reworking)),
        all_(reworking.toolkit, start_, reworking.cap),
        strictness_(reworking.strictness),
        openAtFirst_(opennessForAnyClues(State(start_.board()))) {
    if (!reworking.tooEasy.empty()) early_.emplace(reworking.tooEasy, start_, reworking.cap);
  }

  const Pool& clues() const { return clues_; }
  /// Null at a contradiction.
  const State* endWith(const Facts& group) { return all_.with(group); }

  /// In bits, how far the clues are from the goal: 0 only there, and endless at a contradiction.
  double shortfallWith(const Facts& group) {
    const State* end = all_.with(group);
    if (end == nullptr) return HUGE_VAL;
    const double open = 1 + opennessForAnyClues(*end);
    if (!early_) return end->filled() ? 0 : open;
    const State* early = early_->with(group);
    if (early == nullptr) return HUGE_VAL;
    const auto tooSoon =
        placedDigits(*early) - placedDigits(start_) - std::ranges::count_if(group, &Fact::places);
    if (end->filled() && tooSoon == 0) return 0;
    // Any headway without the break-in counts a little, so that clues which need it are favoured from the
    // start.
    constexpr double kBitsOfADigit = 8;
    const double headway = openAtFirst_ - opennessForAnyClues(*early);
    return open + strictness_ * (headway + kBitsOfADigit * static_cast<double>(tooSoon));
  }

 private:
  static State startOf(const Pool& clues, const Reworking& reworking) {
    State start(reworking.kept);
    for (const Facts& group : clues) start.apply(group);
    return start;
  }

  Pool clues_;
  State start_;
  Standstill all_;
  std::optional<Standstill> early_;
  double strictness_;
  double openAtFirst_;
};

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
    while (clueCount(setting_.clues) > reworking_.mostClues) setting_.clues = withOneFewer().clues();
    shortfall_ = Trial(setting_.clues, reworking_).shortfallWith({});
    double least = shortfall_;
    for (int idle = 0; shortfall_ > 0; ++idle) {
      if (own_.empty() || idle >= kPatiencePerCell * setting_.grid.grid().cellCount()) return std::nullopt;
      const bool hasRoom =
          clueCount(setting_.clues) + std::ssize(own_[placeIn(own_)]) <= reworking_.mostClues;
      const bool adds = setting_.clues.empty() || (hasRoom && !filled_);
      Trial trial = adds ? Trial(setting_.clues, reworking_) : withOneFewer();
      addOne(trial, adds ? kRivalsToAdd : kRivalsToSwap);
      if (reworking_.onTry) reworking_.onTry(digits_);
      if (shortfall_ < least) idle = 0;
      least = std::min(least, shortfall_);
    }
    return setting_;
  }

 private:
  struct Rival {
    Facts group;
    double shortfall = 0;
  };

  int placeIn(const Pool& pool) { return dice_.below(static_cast<int>(pool.size())); }

  const Facts& strongerOfTwo(const Pool& pool) {
    const Facts& one = pool[placeIn(pool)];
    const Facts& other = pool[placeIn(pool)];
    return strengthOf(one.front()) >= strengthOf(other.front()) ? one : other;
  }

  /// Without the least missed of a few clues.
  Trial withOneFewer() {
    std::optional<Trial> best;
    double least = HUGE_VAL;
    for (int count = 0; count < kRivalsToDrop; ++count) {
      Pool fewer = setting_.clues;
      fewer.erase(fewer.begin() + placeIn(fewer));
      Trial trial(std::move(fewer), reworking_);
      const double shortfall = trial.shortfallWith({});
      if (best && shortfall >= least) continue;
      best.emplace(std::move(trial));
      least = shortfall;
    }
    return std::move(*best);
  }

  bool mayJoin(const Facts& group, const Pool& clues) const {
    const auto inItsSpot = [&](const Facts& other) { return sameSpot(other.front(), group.front()); };
    return clueCount(clues) + std::ssize(group) <= reworking_.mostClues &&
           std::ranges::none_of(clues, inItsSpot) && std::ranges::count(setting_.clues, group) == 0;
  }

  /// Of so many clues drawn, those that could be added, the best first.
  std::vector<Rival> rivalsFor(Trial& trial, int draws) {
    const State* end = trial.endWith({});
    if (end == nullptr) return {};
    const State stall = *end;
    std::vector<Rival> rivals;
    // Where a clue has gone, its place may stay empty.
    if (trial.clues().size() < setting_.clues.size()) rivals.push_back({{}, trial.shortfallWith({})});
    for (int draw = 0; draw < draws; ++draw) {
      const Facts& group = strongerOfTwo(lent_.empty() || dice_.below(2) == 0 ? own_ : lent_);
      const bool idle =
          std::ranges::all_of(group, [&](const Fact& clue) { return addsNothing(clue, stall); });
      if (idle || !mayJoin(group, trial.clues()) || std::ranges::count(rivals, group, &Rival::group) > 0)
        continue;
      rivals.push_back({group, trial.shortfallWith(group)});
    }
    std::ranges::stable_sort(rivals, {},
                             [&](const Rival& each) { return each.shortfall + handicapOf(each.group); });
    return rivals;
  }

  /// Goes on with the trial's clues and the best further one that some grid keeps, unless that loses much.
  void addOne(Trial& trial, int draws) {
    constexpr int kChances = 1000;
    const double tolerated = -kTolerance * std::log((dice_.below(kChances) + 1.0) / kChances);
    int refits = 0;
    for (const auto& [group, shortfall] : rivalsFor(trial, draws)) {
      if (shortfall > shortfall_ + tolerated) continue;
      Setting next{setting_.grid, trial.clues()};
      if (!group.empty()) next.clues.push_back(group);
      if (!std::ranges::all_of(group, [&](const Fact& clue) { return next.grid.satisfies(clue); })) {
        // A new grid costs many trials, so it must be worth it.
        if (shortfall >= shortfall_ || ++refits > kRefits) continue;
        std::optional<Solution> grid = reworking_.refit(next, *trial.endWith(group));
        if (!grid) continue;
        next.grid = std::move(*grid);
        own_ = reworking_.poolOf(next.grid);
      }
      const State& end = *trial.endWith(group);
      digits_ = placedDigits(end);
      filled_ = end.filled();
      setting_ = std::move(next);
      shortfall_ = shortfall;
      return;
    }
  }

  Setting setting_;
  const Reworking& reworking_;
  Dice& dice_;
  /// The clues of the setting's grid, and of other grids.
  Pool own_;
  Pool lent_;
  double shortfall_ = 0;
  /// Of the end of logic with the setting's clues.
  int digits_ = 0;
  bool filled_ = false;
};

}  // namespace

std::optional<Setting> reworked(Setting setting, const Reworking& reworking, Dice& dice) {
  return Rework(std::move(setting), reworking, dice).run();
}

}  // namespace dueldoku
