#include "dueldoku/setter/generate/duel_faults.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku {
namespace {

/// How many cells on each side of a broken clue are suspected. Most runs are no longer.
constexpr int kSuspectReach = 2;

}  // namespace

DuelFaults::DuelFaults(const Puzzle& puzzle, const exact::Weighting& weighting)
    : grid_(puzzle.board.grid()),
      weighting_(weighting),
      clues_(puzzle),
      scoreWeights_(grid_.cellCount(), weighting.base) {
  for (exact::ByPlace<int>& line : edgeWeights_) line.fill(weighting.base);
}

DuelFaults::Duels DuelFaults::duelsIn(const Solution& grid, int line) const {
  Duels duels;
  const auto judge = [&](int place, int outcome) {
    if (clues_.allowed[line][place].has(outcome)) return;
    duels.broken.add(place);
    duels.cost += edgeWeights_[line][place];
  };
  const std::span<const Cell> cells = grid_.line(line);
  int lengthBefore = 0;
  int sumBefore = 0;
  for (int start = 0, end = 1; start < grid.size; start = end++) {
    int sum = grid.digits[cells[start]];
    for (; end < grid.size && grid.regions[cells[end]] == grid.regions[cells[start]]; ++end) {
      sum += grid.digits[cells[end]];
      judge(end, exact::EdgeClues::kNoBorder);
    }
    if (start > 0) {
      const int points = (sumBefore > sum ? end - start : 0) - (sumBefore < sum ? lengthBefore : 0);
      duels.points[start] = static_cast<std::int8_t>(points);
      judge(start, points);
    }
    lengthBefore = end - start;
    sumBefore = sum;
  }
  return duels;
}

bool DuelFaults::breaksScore(Cell cell) const {
  const auto share = [&](int line, int place) {
    return duels_[line].points[place + 1] - duels_[line].points[place];
  };
  return !clues_.scores[cell].has(share(grid_.rowLine(cell), grid_.column(cell)) +
                                  share(grid_.columnLine(cell), grid_.row(cell)));
}

void DuelFaults::restart(const Solution& grid) {
  for (const int line : clues_.lines) duels_[line] = duelsIn(grid, line);
  brokenScores_ = {};
  for (const Cell cell : clues_.scored) {
    if (breaksScore(cell)) brokenScores_.add(cell);
  }
  addUpCosts();
}

bool DuelFaults::accept(const Solution& grid, Values lines, int limit) {
  lines &= clues_.lines;
  // Two cells lie in at most four lines.
  std::array<Duels, 4> before;
  std::size_t count = 0;
  CellSet area;
  int cost = 0;
  for (const int line : lines) {
    before[count] = std::exchange(duels_[line], duelsIn(grid, line));
    cost += duels_[line].cost - before[count++].cost;
    area |= grid_.lineCells(line);
  }
  for (const Cell cell : area& brokenScores_) cost -= scoreWeights_[cell];
  CellSet broken = brokenScores_ - area;
  for (const Cell cell : area& clues_.scored) {
    if (!breaksScore(cell)) continue;
    broken.add(cell);
    cost += scoreWeights_[cell];
  }
  if (cost > limit) {
    count = 0;
    for (const int line : lines) duels_[line] = before[count++];
    return false;
  }
  brokenScores_ = broken;
  addUpCosts();
  return true;
}

void DuelFaults::addUpCosts() {
  for (int line = 0; line < grid_.lineCount(); ++line) costs_[line] = duels_[line].cost;
  for (const Cell cell : brokenScores_) {
    costs_[grid_.rowLine(cell)] += scoreWeights_[cell];
    costs_[grid_.columnLine(cell)] += scoreWeights_[cell];
  }
}

void DuelFaults::reviewWeights() {
  for (const int line : clues_.lines) {
    Duels& duels = duels_[line];
    duels.cost = 0;
    for (int place = 1; place < grid_.size(); ++place) {
      int& weight = edgeWeights_[line][place];
      weight = weighting_.reviewed(weight, duels.broken.has(place));
      duels.cost += duels.broken.has(place) ? weight : 0;
    }
  }
  for (const Cell cell : clues_.scored)
    scoreWeights_[cell] = weighting_.reviewed(scoreWeights_[cell], brokenScores_.has(cell));
  addUpCosts();
}

CellSet DuelFaults::suspects() const {
  CellSet cells;
  const auto add = [&](int line, int first, int last) {
    const std::span<const Cell> all = grid_.line(line);
    cells |= grid_.stretch(all[std::max(first, 0)], all[std::min(last, grid_.size() - 1)]);
  };
  for (const int line : clues_.lines) {
    for (const int place : duels_[line].broken) add(line, place - kSuspectReach, place + kSuspectReach - 1);
  }
  for (const Cell cell : brokenScores_) {
    add(grid_.rowLine(cell), grid_.column(cell) - kSuspectReach, grid_.column(cell) + kSuspectReach);
    add(grid_.columnLine(cell), grid_.row(cell) - kSuspectReach, grid_.row(cell) + kSuspectReach);
  }
  return cells;
}

}  // namespace dueldoku
