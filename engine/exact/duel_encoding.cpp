// The runs, points and scores of the encoding. They are built only for the edges that a fact names.
#include <algorithm>
#include <functional>

#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku::exact {
namespace {

/// Two runs of a line cannot both reach this, so no duel needs to count further.
int sumCeiling(const Grid& grid) { return grid.houseTotal() / 2 + 1; }

}  // namespace

const Counter& Encoding::runSum(Edge edge) {
  const std::pair key{edge.near, edge.far};
  if (const auto known = runSums_.find(key); known != runSums_.end()) return known->second;
  Counter sum = digit(edge.near);
  if (grid_.room(edge) > 1) {
    const Edge inner{2 * edge.near - edge.far, edge.near};
    const Literal goesOn = together(inner.near, inner.far);
    const Counter& behind = runSum(inner);
    Counter rest;
    while (rest.high() < behind.high())
      rest.steps.push_back(formula_.allOf({goesOn, behind.atLeast(rest.high() + 1)}));
    sum = formula_.add(sum, rest, sumCeiling(grid_));
  }
  return runSums_[key] = sum;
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
  const Counter& counter = points(edge);
  std::vector<Literal> stretches;
  for (Points rest = allowed & grid_.pointsAt(edge); !rest.empty();) {
    int end = rest.min();
    while (rest.has(end)) ++end;
    stretches.push_back(formula_.allOf({counter.atLeast(rest.min()), -counter.atLeast(end)}));
    rest &= Points::atLeast(end);
  }
  return formula_.anyOf(std::move(stretches));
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
