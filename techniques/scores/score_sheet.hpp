// What the edges of one scored cell may still bring, and the small rules that narrow it. The score
// techniques find their conclusions by listing; this sheet is where an argument for them is worked out.
#pragma once

#include "dueldoku/techniques/scores/scored_cell.hpp"

namespace dueldoku::techniques {

/// The outcomes that one edge may have. 0 is among the points if it may be a join or a tie.
struct Outcomes {
  Points points;
  bool join = false;
  bool tie = false;

  static Outcomes of(Points points) { return {points, points.has(0), points.has(0)}; }
  static Outcomes joined() { return {{0}, true, false}; }
  static Outcomes tied() { return {{0}, false, true}; }
  static Outcomes border() { return {Points::everything(), false, true}; }

  bool empty() const { return points.empty(); }
  Outcomes operator&(const Outcomes& other) const;
  /// All the other outcomes.
  Outcomes operator!() const;
  bool within(const Outcomes& other) const { return (*this & other) == *this; }
  bool operator==(const Outcomes&) const = default;
};

/// What an edge can bring by its sums, with the cell's own run of one kind. A tie counts as 0.
struct RunLimits {
  ScoredCell::Shares alone;
  ScoredCell::Shares longer;
};

/// One rule, applied to one edge.
struct Inference {
  enum class Rule {
    /// All the edges together miss the score, even at their most or their least.
    Total,
    /// They miss it once one of them is the join that every cell needs.
    TotalWithJoin,
    /// All the edges only just make the score at their most, or at their least, so each brings exactly that.
    JustEnough,
    /// The edge makes up what the others leave: exactly, at their most, at their least, in parity, or for
    /// each of the few points of the one other edge that is open.
    Remainder,
    AtLeast,
    AtMost,
    Parity,
    /// The edge's line must cost more than two losses could, so it has one loss and one join.
    OneLoss,
    Share,
    /// No cell is walled in. So a corner's score is one duel, and a rim cell that one border pays has no
    /// other win or loss.
    WalledIn,
    Corner,
    PaidUp,
    /// A loss at the opposite edge counts the cell's own run, which this edge ends or continues. A win there
    /// over more than a lone cell can beat needs a longer run too.
    LossBehind,
    /// The length of the cell's own run leaves this edge only a join, or only losses.
    OwnRun,
    /// The neighbour here is known to share a region with the one at the edge `other`, or known not to.
    Neighbours,
    /// The cell's own run lacks the sum to win so much here, or to tie.
    SumsDenyWin,
    SumsDenyTie,
  };

  Rule rule;
  int edge;
  int other = 0;

  bool isTotal() const { return rule <= Rule::TotalWithJoin; }
  bool addsUp() const { return rule <= Rule::Share; }
};

class ScoreSheet {
 public:
  explicit ScoreSheet(const ScoredCell& scored, const RunLimits* limits = nullptr);

  const ScoredCell& scored() const { return *scored_; }
  /// What the grid and the inferences so far leave the edge.
  const Outcomes& noted(int edge) const { return edges_.at(edge); }
  /// The same, less what the length that the cell's own run would then have rules out.
  const Outcomes& possible(int edge) const { return possible_.at(edge); }
  Values ownLengths(int edge) const;
  bool isLone(int edge) const { return ownLengths(edge) == Values{1}; }
  bool isJoined(int edge) const { return noted(edge) == Outcomes::joined(); }
  bool isBorder(int edge) const { return !noted(edge).join; }
  int opposite(int edge) const { return scored_->opposite(edge); }
  /// The edges that may still bring different points.
  Values openEdges() const;
  bool sameNotes(const ScoreSheet& other) const { return edges_ == other.edges_; }

  /// What these edges bring together at their least and at their most. None if one has no outcome left.
  std::optional<std::pair<int, int>> rangeOf(Values edges) const;
  /// Whether the score is the most that all edges bring together.
  bool needsMost() const;
  /// The edges that may be joins.
  Values joinable() const;
  /// How far the most, and the least, that all edges bring move towards 0 when one of them is a join.
  std::pair<int, int> lostByJoin() const;
  /// False for an inference that can tell nothing at this cell, however the sheet is narrowed.
  bool couldApply(const Inference& inference) const;
  /// What the inference allows its edge, or none if its rule does not apply.
  std::optional<Outcomes> allowedBy(const Inference& inference) const;
  /// Returns whether that leaves the edge, and the one opposite, anything.
  bool narrow(int edge, const Outcomes& allowed);
  /// The same for what an inference allows, which may settle other edges too.
  bool narrow(const Inference& inference, const Outcomes& allowed);
  /// Whether a conclusion about the cell's edges, or the runs there, follows from the sheet.
  bool shows(const Fact& fact) const;
  /// All that its answers depend on, as numbers.
  std::vector<std::uint64_t> signature() const;

 private:
  Outcomes workOutPossible(int edge) const;
  bool settleAll();
  std::optional<Outcomes> allowedBySum(const Inference& inference) const;
  /// `points` is what the edge must bring if all the others bring their utmost.
  std::optional<Outcomes> allowedIfJustEnough(int edge, int points) const;
  std::optional<Outcomes> allowedByOneLoss(int edge) const;
  std::optional<Outcomes> allowedByWalls(const Inference& inference) const;
  std::optional<Outcomes> allowedByLossBehind(int edge) const;
  std::optional<Outcomes> allowedByOwnRun(int edge) const;
  std::optional<Outcomes> allowedByNeighbour(int edge, int other) const;
  std::optional<Outcomes> allowedByRunSums(const Inference& inference) const;

  const ScoredCell* scored_;
  const RunLimits* limits_;
  std::array<Outcomes, kDirections.size()> edges_;
  std::array<Outcomes, kDirections.size()> possible_;
};

}  // namespace dueldoku::techniques
