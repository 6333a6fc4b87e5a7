// The clues on edges and scores, laid out line by line for the local searches.
#pragma once

#include <array>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku::exact {

/// What it costs to break a rule or a clue. It grows while that stays broken, and fades afterwards.
struct Weighting {
  int base;
  int growth;
  /// At each review, the weight loses one part in so many of its excess.
  int memory;

  int reviewed(int weight, bool broken) const {
    return weight - (weight - base + memory / 2) / memory + (broken ? growth : 0);
  }
};

/// The edge before a line's cell `place`. Places 0 and N are the rim.
struct LineEdge {
  int line;
  int place;
};

LineEdge lineEdgeOf(Edge edge, const Grid& grid);

template <class Item>
using ByPlace = std::array<Item, kLargestChaosSize + 1>;
template <class Item>
using ByLine = std::array<Item, std::size_t{2} * kLargestChaosSize>;

struct EdgeClues {
  /// Stands among an edge's points for its having no border.
  static constexpr int kNoBorder = Points::kHighest;

  /// Whether the regions are unknown, and every clue is on a digit, an edge or a score.
  static bool suffice(const Puzzle& puzzle);

  explicit EdgeClues(const Puzzle& puzzle);

  /// What the earlier cell of each edge may get.
  ByLine<ByPlace<Points>> allowed{};
  /// The lines that have a clue.
  Values lines;
  CellSet scored;
  std::vector<Points> scores;

 private:
  void allow(Edge edge, Points atBorder, bool joined, const Grid& grid);
};

}  // namespace dueldoku::exact
