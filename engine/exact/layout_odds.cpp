#include "dueldoku/engine/exact/layout_odds.hpp"

#include <bit>

namespace dueldoku::exact {
namespace {

/// Chances are whole numbers, so that every machine searches alike. Four of them multiplied fit 64 bits.
constexpr std::uint64_t kCertain = 1U << 14U;

/// 64 times the binary logarithm, taken as straight between powers of two.
int roughLogarithm(std::uint64_t number) {
  const int whole = 63 - std::countl_zero(number);
  return 64 * whole + static_cast<int>((number << (63 - whole)) >> 57U) - 64;
}

int borderBefore(Values borders, int place) { return (borders & Values::atMost(place - 1)).max(); }
int borderAfter(Values borders, int place) { return (borders & Values::atLeast(place + 1)).min(); }

}  // namespace

Surprise surpriseOf(std::uint64_t chance, std::uint64_t outOf) {
  return roughLogarithm(outOf) - roughLogarithm(chance);
}

Values placesBehind(const Borders& borders, LineEdge edge) {
  const Values all = borders[edge.line];
  if (!all.has(edge.place) || edge.place == 0 || edge.place == all.max()) return {edge.place};
  return Values::between(borderBefore(all, edge.place), borderAfter(all, edge.place));
}

std::array<LineEdge, 4> edgesRound(Cell cell, const Grid& grid) {
  return {{{grid.rowLine(cell), grid.column(cell)},
           {grid.rowLine(cell), grid.column(cell) + 1},
           {grid.columnLine(cell), grid.row(cell)},
           {grid.columnLine(cell), grid.row(cell) + 1}}};
}

LayoutOdds::LayoutOdds(const Puzzle& puzzle) : grid_(puzzle.board.grid()), clues_(puzzle) {
  // A set of digits is a number with a bit for each.
  std::vector<int> sums(1U << grid_.size());
  for (unsigned set = 1; set < sums.size(); ++set)
    sums[set] = sums[set & (set - 1)] + std::countr_zero(set) + 1;
  ByPlace<ByPlace<std::uint64_t>> pairs{};
  for (unsigned own = 1; own < sums.size(); ++own) {
    const unsigned rest = static_cast<unsigned>(sums.size()) - 1 - own;
    for (unsigned other = rest; other != 0; other = (other - 1) & rest) {
      const auto [length, otherLength] = std::pair(std::popcount(own), std::popcount(other));
      ++pairs[length][otherLength];
      if (sums[own] >= sums[other])
        (sums[own] > sums[other] ? wins_ : ties_)[length][otherLength] += kCertain;
    }
  }
  for (int length = 1; length < grid_.size(); ++length) {
    for (int otherLength = 1; length + otherLength <= grid_.size(); ++otherLength) {
      wins_[length][otherLength] /= pairs[length][otherLength];
      ties_[length][otherLength] /= pairs[length][otherLength];
    }
  }
}

LayoutOdds::Outcomes LayoutOdds::outcomesAt(const Borders& borders, LineEdge edge) const {
  const Points allowed = clues_.allowed[edge.line][edge.place];
  Outcomes outcomes;
  if (edge.place == 0 || edge.place == grid_.size() || !borders[edge.line].has(edge.place)) {
    if (allowed.has(EdgeClues::kNoBorder)) outcomes.push_back({0, kCertain});
    return outcomes;
  }
  const int own = edge.place - borderBefore(borders[edge.line], edge.place);
  const int other = borderAfter(borders[edge.line], edge.place) - edge.place;
  for (const Outcome each :
       {Outcome{other, wins_[own][other]}, Outcome{0, ties_[own][other]}, Outcome{-own, wins_[other][own]}}) {
    if (each.chance > 0 && allowed.has(each.points)) outcomes.push_back(each);
  }
  return outcomes;
}

std::optional<Surprise> LayoutOdds::ofEdge(const Borders& borders, LineEdge edge) const {
  std::uint64_t chance = 0;
  for (const Outcome& each : outcomesAt(borders, edge)) chance += each.chance;
  return chance == 0 ? std::nullopt : std::optional(surpriseOf(chance, kCertain));
}

std::optional<Surprise> LayoutOdds::ofScore(const Borders& borders, Cell cell) const {
  const std::array edges = edgesRound(cell, grid_);
  // What the cell gets in one line. Before it, that is the opposite of what the earlier cell gets.
  const auto inLine = [&](LineEdge before, LineEdge after) {
    boost::container::static_vector<Outcome, 9> both;
    const Outcomes later = outcomesAt(borders, after);
    for (const Outcome& first : outcomesAt(borders, before)) {
      for (const Outcome& second : later)
        both.push_back({second.points - first.points, first.chance * second.chance});
    }
    return both;
  };
  const auto inColumn = inLine(edges[2], edges[3]);
  std::uint64_t fitting = 0;
  std::uint64_t all = 0;
  for (const Outcome& row : inLine(edges[0], edges[1])) {
    for (const Outcome& column : inColumn) {
      all += row.chance * column.chance;
      if (clues_.scores[cell].has(row.points + column.points)) fitting += row.chance * column.chance;
    }
  }
  return fitting == 0 ? std::nullopt : std::optional(surpriseOf(fitting, all));
}

}  // namespace dueldoku::exact
