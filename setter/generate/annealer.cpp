#include "dueldoku/setter/generate/annealer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace dueldoku {
namespace {

// All costs and temperatures are on one scale. They were tuned together, on 9x9 drafts of 22 clues.
constexpr exact::Weighting kLineWeighting{.base = 100, .growth = 18, .memory = 21};
constexpr exact::Weighting kRegionWeighting{.base = 64, .growth = 22, .memory = 21};
constexpr exact::Weighting kClueWeighting{.base = 93, .growth = 51, .memory = 28};
constexpr int kSizeWeight = 87;
constexpr int kHottest = 50;
constexpr int kColdest = 15;
constexpr int kCoolingReviews = 100;
constexpr int kCycleReviews = 2000;
constexpr int kChangesPerLook = 64;
constexpr int kChangesPerReview = 16 * kChangesPerLook;

}  // namespace

Annealer::Annealer(const Puzzle& puzzle, std::uint64_t seed)
    : grid_(puzzle.board.grid()),
      clues_(puzzle, kClueWeighting),
      candidates_(grid_.cellCount(), grid_.digits()),
      dice_(seed) {
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind == Fact::Kind::Digit) candidates_[clue.a] &= clue.allowedValues();
  }
  for (const Values digits : candidates_) candidateLists_.push_back(digits.list());
  startFrom({grid_.size(), std::vector(grid_.cellCount(), 1), classicBoxes(grid_.size())});
  tried_ = 0;
}

void Annealer::startFrom(const Solution& grid) {
  now_ = grid;
  regions_ = {};
  sizes_ = {};
  for (int house = 0; house < 3 * grid_.size(); ++house)
    slots_[house].fill({0, house < grid_.lineCount() ? kLineWeighting.base : kRegionWeighting.base});
  for (const Cell cell : grid_.allCells()) {
    int& digit = now_.digits[cell];
    if (!candidates_[cell].has(digit) && !candidates_[cell].empty()) digit = candidates_[cell].min();
    for (const int house : housesOf(cell)) ++slots_[house][digit].count;
    regions_[now_.regions[cell]].add(cell);
    ++sizes_[now_.regions[cell]];
  }
  clues_.restart(now_);
  findSuspects();
  changed_ = true;
  // Heat would melt the grid, so the search begins where it has cooled.
  tried_ = std::int64_t{kCoolingReviews} * kChangesPerReview;
}

Cell Annealer::pickCell() {
  return suspects_.empty() ? dice_.pick(grid_.cellCount())
                           : suspects_[dice_.pick(static_cast<int>(suspects_.size()))];
}

int Annealer::pickDigit(Cell cell) {
  return candidateLists_[cell][dice_.pick(static_cast<int>(candidateLists_[cell].size()))];
}

std::array<int, 3> Annealer::housesOf(Cell cell) const {
  return {grid_.rowLine(cell), grid_.columnLine(cell), grid_.lineCount() + now_.regions[cell]};
}

int Annealer::costOfLeaving(int house, int digit) const {
  return slots_[house][digit].weight * static_cast<int>(slots_[house][digit].count == 1);
}

int Annealer::gainOfEntering(int house, int digit) const {
  return slots_[house][digit].weight * static_cast<int>(slots_[house][digit].count == 0);
}

int Annealer::costOfReplacing(int house, int digit, int other) const {
  return costOfLeaving(house, digit) - gainOfEntering(house, other);
}

int Annealer::clueCostAt(Cell cell) const {
  return clues_.costIn(grid_.rowLine(cell)) + clues_.costIn(grid_.columnLine(cell));
}

void Annealer::put(Cell cell, int digit, int region) {
  for (const int house : housesOf(cell)) --slots_[house][now_.digits[cell]].count;
  regions_[now_.regions[cell]].remove(cell);
  --sizes_[now_.regions[cell]];
  now_.digits[cell] = digit;
  now_.regions[cell] = region;
  for (const int house : housesOf(cell)) ++slots_[house][digit].count;
  regions_[region].add(cell);
  ++sizes_[region];
}

// Each kind of change is made if it costs no more than `limit`. The houses are weighed first: that is quick,
// and refuses nine changes in ten.

void Annealer::tryDigit(Cell cell, int limit) {
  const int old = now_.digits[cell];
  const int digit = pickDigit(cell);
  for (const int house : housesOf(cell)) limit -= costOfReplacing(house, old, digit);
  if (limit + clueCostAt(cell) < 0 || digit == old) return;
  put(cell, digit, now_.regions[cell]);
  if (clues_.accept(now_, linesOf(cell), limit)) {
    changed_ = true;
  } else {
    put(cell, old, now_.regions[cell]);
  }
}

/// The cell swaps digits with another of its row or column.
void Annealer::trySwap(Cell cell, int limit) {
  const std::array houses = housesOf(cell);
  const int line = houses[dice_.pick(2)];
  const Cell other = grid_.line(line)[dice_.pick(grid_.size())];
  const std::array otherHouses = housesOf(other);
  const int own = now_.digits[cell];
  const int theirs = now_.digits[other];
  for (std::size_t kind = 0; kind < houses.size(); ++kind) {
    limit -= static_cast<int>(houses[kind] != otherHouses[kind]) *
             (costOfReplacing(houses[kind], own, theirs) + costOfReplacing(otherHouses[kind], theirs, own));
  }
  if (limit + clueCostAt(cell) + clueCostAt(other) < 0 || own == theirs) return;
  if (!candidates_[cell].has(theirs) || !candidates_[other].has(own)) return;
  const auto swap = [&] {
    const int digit = now_.digits[cell];
    put(cell, now_.digits[other], now_.regions[cell]);
    put(other, digit, now_.regions[other]);
  };
  swap();
  if (clues_.accept(now_, linesOf(cell) | linesOf(other), limit)) {
    changed_ = true;
  } else {
    swap();
  }
}

/// The cell goes over to a region that it touches, perhaps with another digit.
void Annealer::tryMove(Cell cell, int region, int limit) {
  const auto [row, column, home] = housesOf(cell);
  const int from = now_.regions[cell];
  const int old = now_.digits[cell];
  const int digit = dice_.pick(2) == 0 ? old : pickDigit(cell);
  limit -= costOfLeaving(home, old) - gainOfEntering(grid_.lineCount() + region, digit);
  limit -= kSizeWeight * (sizes_[region] - sizes_[from] + 1);
  if (digit != old) limit -= costOfReplacing(row, old, digit) + costOfReplacing(column, old, digit);
  if (limit + clueCostAt(cell) < 0 || !connected(regions_[from].without(cell))) return;
  put(cell, digit, region);
  if (clues_.accept(now_, linesOf(cell), limit)) {
    changed_ = true;
  } else {
    put(cell, old, from);
  }
}

/// The cell swaps regions with one that holds its digit in a region that it touches.
void Annealer::tryExchange(Cell cell, int region, int limit) {
  const int from = now_.regions[cell];
  const int digit = now_.digits[cell];
  const CellSet rest = regions_[from].without(cell);
  for (const Cell other : grid_.around(rest) & regions_[region]) {
    if (now_.digits[other] != digit) continue;
    if (!connected(rest.with(other)) || !connected(regions_[region].without(other).with(cell))) return;
    put(cell, digit, region);
    put(other, digit, from);
    if (clues_.accept(now_, linesOf(cell) | linesOf(other), limit)) {
      changed_ = true;
    } else {
      put(cell, digit, from);
      put(other, digit, region);
    }
    return;
  }
}

void Annealer::tryChange() {
  dice_.roll();
  // Each further step of the temperature is allowed half as often, which needs no logarithm.
  constexpr int kSteps = 12;
  const int halvings = std::countr_zero(static_cast<unsigned>(dice_.pick(1 << kSteps)) | (1U << kSteps));
  const int limit = (halvings * temperature_ + dice_.pick(temperature_)) * 7 / 10;
  const Cell cell = pickCell();
  const std::int64_t kind = tried_++ % 8;
  if (kind < 2) return tryDigit(cell, limit);
  if (kind < 4) return trySwap(cell, limit);
  const Cell next = grid_.neighbour(cell, kDirections[dice_.pick(4)]);
  if (next == kNoCell || now_.regions[next] == now_.regions[cell]) return;
  if (kind < 7) return tryMove(cell, now_.regions[next], limit);
  tryExchange(cell, now_.regions[next], limit);
}

void Annealer::findSuspects() {
  CellSet cells = clues_.suspects();
  for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
    int copies = 0;
    for (const int house : housesOf(cell)) copies += slots_[house][now_.digits[cell]].count;
    if (copies > 3) cells.add(cell);
  }
  for (int region = 0; region < grid_.size(); ++region) {
    if (sizes_[region] < grid_.size()) cells |= grid_.around(regions_[region]);
  }
  suspects_.assign(cells.begin(), cells.end());
}

/// The grid is heated, cools, and stays cold for a while. Meanwhile the faults that last grow dearer.
void Annealer::review() {
  const int cooled = std::min(static_cast<int>(tried_ / kChangesPerReview % kCycleReviews), kCoolingReviews);
  temperature_ =
      kHottest * kColdest * kCoolingReviews / (kColdest * (kCoolingReviews - cooled) + kHottest * cooled);
  for (int house = 0; house < 3 * grid_.size(); ++house) {
    const exact::Weighting& weighting = house < grid_.lineCount() ? kLineWeighting : kRegionWeighting;
    for (Slot& slot : slots_[house]) slot.weight = weighting.reviewed(slot.weight, slot.count == 0);
  }
  clues_.reviewWeights();
}

std::optional<Solution> Annealer::search(std::int64_t changes) {
  if (std::ranges::any_of(candidates_, [](Values digits) { return digits.empty(); })) return std::nullopt;
  for (; changes > 0; changes -= kChangesPerLook) {
    if (tried_ % kChangesPerReview == 0) review();
    for (int count = 0; count < kChangesPerLook; ++count) tryChange();
    if (!std::exchange(changed_, false)) continue;
    findSuspects();
    if (suspects_.empty()) return Solution{now_.size, now_.digits, inReadingOrder(now_.regions)};
  }
  return std::nullopt;
}

}  // namespace dueldoku
