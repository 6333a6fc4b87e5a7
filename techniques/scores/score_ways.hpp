// The ways in which a cell's edges can make up its score.
#pragma once

#include "dueldoku/techniques/scores/score_sheet.hpp"

namespace dueldoku::techniques {

class ScoreWays {
 public:
  /// The points at each edge, in the order of `ScoredCell::edges`.
  using Way = std::array<int, kDirections.size()>;

  /// Without `limits`, only the lengths of the runs are considered, and not their sums.
  explicit ScoreWays(const ScoredCell& scored, const RunLimits* limits = nullptr);

  const std::vector<Way>& ways() const { return ways_; }
  /// The points that each edge has in some way.
  const ScoredCell::Shares& shares() const { return shares_; }
  /// What the ways show of edges that may be worth 0: that it is a join, or no tie, or a border.
  Facts forcedEdges() const;
  /// What the rules that cost a way add to the difficulty.
  Difficulty ruleSurcharge() const {
    return (costWay_.walledIn ? 1 : 0) + (costWay_.oppositeBorders ? 2 : 0) +
           (costWay_.neighbours.empty() ? 0 : 2);
  }
  /// Cites, if needed, what is known of the neighbours whose regions have cost a way.
  void citeNeighbours(Explanation& why) const;

 private:
  static constexpr int kPairStride = 4;

  struct Rules {
    bool walledIn = false;
    bool oppositeBorders = false;
    /// Pairs of edges whose far cells are joined or separate, as `first * kPairStride + second`.
    Values neighbours;

    void add(Rules other) {
      walledIn = walledIn || other.walledIn;
      oppositeBorders = oppositeBorders || other.oppositeBorders;
      neighbours |= other.neighbours;
    }
  };

  void extend(int edge, int sum, Way& way);
  void admit(const Way& way);
  /// Whether each loss counts as many cells as the cell's own run can have, given which edges are borders.
  bool lossesFit(const Way& way, Values borders) const;

  /// Whether no border leaves the cell lone where it has to tie with a lone cell, or beat too many.
  bool loneCellFits(const Way& way, Values borders) const;
  bool regionsFit(Values borders, Rules& broken) const;
  bool sumsFit(const Way& way, Values borders) const;

  const ScoredCell& scored_;
  const RunLimits* limits_;
  std::vector<Way> ways_;
  ScoredCell::Shares shares_;
  Values everBorder_;
  Values everJoined_;
  Values everTied_;
  /// Which rules cost a whole way, and which only a reading of its zeros.
  Rules costWay_;
  Rules costReading_;
};

}  // namespace dueldoku::techniques
