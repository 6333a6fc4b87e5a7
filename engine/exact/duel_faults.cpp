#include "dueldoku/engine/exact/duel_faults.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku::exact {
namespace {

/// Stands among an edge's points for its having no border.
constexpr int kNoBorder = Points::kHighest;
/// How many cells on each side of a broken clue are suspected. Most runs are no longer.
constexpr int kSuspectReach = 2;

}  // namespace

bool DuelFaults::covers(const Fact& clue, const Grid& grid) {
  using Kind = Fact::Kind;
  if (clue.kind == Kind::Joined || clue.kind == Kind::Separate) return grid.distance(clue.a, clue.b) == 1;
  return clue.kind == Kind::Beats || clue.kind == Kind::Tie || clue.kind == Kind::NoTie ||
         clue.kind == Kind::EdgePoints || clue.kind == Kind::Score;
}

DuelFaults::DuelFaults(const Puzzle& puzzle, const Weighting& weighting)
    : grid_(puzzle.board.grid()),
      weighting_(weighting),
      scores_(grid_.cellCount(), Points::everything()),
      scoreWeights_(grid_.cellCount(), weighting.base) {
  for (ByEdge<Points>& line : allowed_) line.fill(Points::everything());
  for (ByEdge<int>& line : edgeWeights_) line.fill(weighting.base);
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind == Fact::Kind::Score) {
      scored_.add(clue.a);
      scores_[clue.a] &= clue.points;
      watched_ |= {grid_.rowLine(clue.a), grid_.columnLine(clue.a)};
    } else if (clue.kind == Fact::Kind::Joined) {
      allow(clue.edge(), {}, true);
    } else if (clue.kind == Fact::Kind::Separate) {
      allow(clue.edge(), Points::everything(), false);
    } else if (clue.kind == Fact::Kind::NoTie) {
      allow(clue.edge(), Points::everything().without(0), true);
    } else if (covers(clue, grid_)) {
      allow(clue.edge(), clue.allowedPoints(), clue.kind != Fact::Kind::Tie && clue.allowedPoints().has(0));
    }
  }
}

void DuelFaults::allow(Edge edge, Points atBorder, bool joined) {
  atBorder &= grid_.pointsAt(edge);
  if (edge.near > edge.far) atBorder = atBorder.negated();
  const Cell later = std::max(edge.near, edge.far);
  allowed_[grid_.lineOf(edge)][edge.inRow() ? grid_.column(later) : grid_.row(later)] &=
      joined ? atBorder.with(kNoBorder) : atBorder;
  watched_.add(grid_.lineOf(edge));
}

DuelFaults::Duels DuelFaults::duelsIn(const Solution& grid, int line) const {
  Duels duels;
  const auto judge = [&](int place, int outcome) {
    if (allowed_[line][place].has(outcome)) return;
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
      judge(end, kNoBorder);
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
  return !scores_[cell].has(share(grid_.rowLine(cell), grid_.column(cell)) +
                            share(grid_.columnLine(cell), grid_.row(cell)));
}

void DuelFaults::restart(const Solution& grid) {
  for (const int line : watched_) duels_[line] = duelsIn(grid, line);
  brokenScores_ = {};
  for (const Cell cell : scored_) {
    if (breaksScore(cell)) brokenScores_.add(cell);
  }
  addUpCosts();
}

bool DuelFaults::accept(const Solution& grid, Values lines, int limit) {
  lines &= watched_;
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
  for (const Cell cell : area& scored_) {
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
  for (const int line : watched_) {
    Duels& duels = duels_[line];
    duels.cost = 0;
    for (int place = 1; place < grid_.size(); ++place) {
      int& weight = edgeWeights_[line][place];
      weight = weighting_.reviewed(weight, duels.broken.has(place));
      duels.cost += duels.broken.has(place) ? weight : 0;
    }
  }
  for (const Cell cell : scored_)
    scoreWeights_[cell] = weighting_.reviewed(scoreWeights_[cell], brokenScores_.has(cell));
  addUpCosts();
}

CellSet DuelFaults::suspects() const {
  CellSet cells;
  const auto add = [&](int line, int first, int last) {
    const std::span<const Cell> all = grid_.line(line);
    cells |= grid_.stretch(all[std::max(first, 0)], all[std::min(last, grid_.size() - 1)]);
  };
  for (const int line : watched_) {
    for (const int place : duels_[line].broken) add(line, place - kSuspectReach, place + kSuspectReach - 1);
  }
  for (const Cell cell : brokenScores_) {
    add(grid_.rowLine(cell), grid_.column(cell) - kSuspectReach, grid_.column(cell) + kSuspectReach);
    add(grid_.columnLine(cell), grid_.row(cell) - kSuspectReach, grid_.row(cell) + kSuspectReach);
  }
  return cells;
}

}  // namespace dueldoku::exact
