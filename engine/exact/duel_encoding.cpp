// The runs, points and scores of the encoding. They are built only where a fact names them.
#include <algorithm>
#include <functional>

#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku::exact {
namespace {

/// Two runs of a line cannot both reach this, so no duel needs to count further.
int sumCeiling(const Grid& grid) { return grid.houseTotal() / 2 + 1; }

template <class Set>
Literal isAmong(const Counter& counter, Set allowed, Formula& formula) {
  std::vector<Literal> stretches;
  for (Set rest = allowed; !rest.empty();) {
    int end = rest.min();
    while (rest.has(end)) ++end;
    stretches.push_back(formula.allOf({counter.atLeast(rest.min()), -counter.atLeast(end)}));
    rest &= Set::atLeast(end);
  }
  return formula.anyOf(std::move(stretches));
}

}  // namespace

const Counter& Encoding::runSum(Edge edge) {
  return runSum(edge.near, grid_.direction(edge.reversed()), sumCeiling(grid_));
}

const Counter& Encoding::runSum(Cell first, Direction direction, int ceiling) {
  const std::tuple key{first, direction, ceiling};
  if (const auto known = runSums_.find(key); known != runSums_.end()) return known->second;
  Counter sum = digit(first);
  if (const Cell next = grid_.neighbour(first, direction); next != kNoCell) {
    const Literal goesOn = together(next, first);
    const Counter& behind = runSum(next, direction, ceiling);
    Counter rest;
    while (rest.high() < behind.high())
      rest.steps.push_back(formula_.allOf({goesOn, behind.atLeast(rest.high() + 1)}));
    sum = formula_.add(sum, rest, ceiling);
  }
  return runSums_[key] = sum;
}

Counter Encoding::runLength(Cell first, Direction direction) {
  Counter length{1};
  const int stride = grid_.stride(direction);
  while (length.high() < grid_.room(first, direction)) {
    const Cell next = first + length.high() * stride;
    length.steps.push_back(formula_.allOf({length.atLeast(length.high()), together(next - stride, next)}));
  }
  return length;
}

const Counter& Encoding::runTotal(Cell first, Direction direction) {
  requireLine(inRow(direction) ? grid_.rowLine(first) : grid_.columnLine(first));
  const Counter& total = runSum(first, direction, grid_.houseTotal());
  if (!board_.hasDuels()) return total;
  // Duels count only half as far. Saying that the two counts agree spares a proof from finding it out.
  const Counter& inDuels = runSum(first, direction, sumCeiling(grid_));
  for (int sum = 1; sum <= inDuels.high(); ++sum) {
    formula_.require({-total.atLeast(sum), inDuels.atLeast(sum)});
    formula_.require({total.atLeast(sum), -inDuels.atLeast(sum)});
  }
  return total;
}

Literal Encoding::runHolds(const Fact& run) {
  const Counter measure = run.kind == Fact::Kind::RunLength ? runLength(run.a, run.direction())
                                                            : runTotal(run.a, run.direction());
  return isAmong(measure, run.allowedValues() & run.possibleValues(grid_), formula_);
}

const Counter& Encoding::points(Edge edge) {
  const std::pair key{edge.near, edge.far};
  if (const auto known = points_.find(key); known != points_.end()) return known->second;
  requireLine(grid_.lineOf(edge));
  const Literal border = -together(edge.near, edge.far);
  formula_.require({-border, -runSum(edge).atLeast(sumCeiling(grid_)),
                    -runSum(edge.reversed()).atLeast(sumCeiling(grid_))});
  // For each X from 1 up: the near cell wins at least X.
  const auto winnings = [&](Edge from) {
    const Counter& own = runSum(from);
    const Counter& other = runSum(from.reversed());
    const Literal wins = formula_.variable();
    formula_.require({-wins, border});
    for (int sum = 1; sum <= sumCeiling(grid_); ++sum) {
      formula_.require({-wins, -other.atLeast(sum), own.atLeast(sum + 1)});
      formula_.require({wins, -border, -own.atLeast(sum), other.atLeast(sum)});
    }
    std::vector<Literal> steps{wins};
    const int stride = from.far - from.near;
    for (int length = 1; length < grid_.room(from.reversed()); ++length) {
      const Cell next = from.far + length * stride;
      steps.push_back(formula_.allOf({steps.back(), together(next - stride, next)}));
    }
    return steps;
  };
  const std::vector<Literal> gains = winnings(edge);
  const std::vector<Literal> losses = winnings(edge.reversed());
  formula_.require({-gains.front(), -losses.front()});
  const auto counterOf = [](const std::vector<Literal>& won, const std::vector<Literal>& lost) {
    Counter counter{-static_cast<int>(lost.size())};
    std::transform(lost.rbegin(), lost.rend(), std::back_inserter(counter.steps), std::negate());
    counter.steps.insert(counter.steps.end(), won.begin(), won.end());
    return counter;
  };
  points_[{edge.far, edge.near}] = counterOf(losses, gains);
  return points_[key] = counterOf(gains, losses);
}

Literal Encoding::pointsAmong(Edge edge, Points allowed) {
  return isAmong(points(edge), allowed & grid_.pointsAt(edge), formula_);
}

Literal Encoding::scoreIs(Cell cell, int score) {
  std::vector<Counter> edges;
  for (const Direction direction : kDirections) {
    const Cell far = grid_.neighbour(cell, direction);
    if (far != kNoCell) edges.push_back(points({cell, far}));
  }
  return formula_.equals(formula_.addAll(edges, Points::kHighest), score);
}

}  // namespace dueldoku::exact
