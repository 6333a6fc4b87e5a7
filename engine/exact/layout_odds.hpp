// How likely it is that a clue holds in a layout of the regions, if the digits fall at random. A long run
// mostly beats a short one and seldom ties with it, so the borders alone say much about a duel.
#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>

#include "dueldoku/engine/exact/edge_clues.hpp"

namespace dueldoku::exact {

/// For each line, the places of its borders and of the rim.
using Borders = ByLine<Values>;

/// How unlikely something is, in 64ths of the times that its chance is halved.
using Surprise = int;
Surprise surpriseOf(std::uint64_t chance, std::uint64_t outOf);

/// The places from one end of the two runs at a border to the other, or the place alone if it is no border.
Values placesBehind(const Borders& borders, LineEdge edge);
/// The edges before and after the cell in its row, and then in its column.
std::array<LineEdge, 4> edgesRound(Cell cell, const Grid& grid);

class LayoutOdds {
 public:
  explicit LayoutOdds(const Puzzle& puzzle);

  const EdgeClues& clues() const { return clues_; }
  /// None if the edge's clues cannot hold.
  std::optional<Surprise> ofEdge(const Borders& borders, LineEdge edge) const;
  /// The same for the cell's score, given that the clues on its edges hold.
  std::optional<Surprise> ofScore(const Borders& borders, Cell cell) const;

 private:
  struct Outcome {
    int points;
    std::uint64_t chance;
  };
  using Outcomes = boost::container::static_vector<Outcome, 3>;

  /// What the clues leave the edge's earlier cell.
  Outcomes outcomesAt(const Borders& borders, LineEdge edge) const;

  const Grid& grid_;
  EdgeClues clues_;
  /// By the lengths of a run and of the run that it meets.
  ByPlace<ByPlace<std::uint64_t>> wins_{};
  ByPlace<ByPlace<std::uint64_t>> ties_{};
};

}  // namespace dueldoku::exact
