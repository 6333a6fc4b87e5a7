// A score sheet together with what the reader has been told of it. The sheet knows more than the grid shows,
// such as what the runs' lengths rule out. Before a sentence uses a figure, the account gives its reason.
#pragma once

#include "dueldoku/techniques/scores/score_sheet.hpp"

namespace dueldoku::techniques {

/// Which figure of each edge a sum uses.
enum class Limit { Most, Least, Parity, Each };

class ScoreAccount {
 public:
  ScoreAccount(const ScoreSheet& sheet, Explanation& why);

  const ScoreSheet& sheet() const { return sheet_; }
  const Outcomes& told(int edge) const { return told_.at(edge); }
  /// Notes what a sentence has just said of the edge.
  void narrow(int edge, const Outcomes& allowed);

  /// The clauses by which the reader comes to know that the edge has one of these outcomes. They speak of
  /// the edge as "there", and there may be none.
  Phrase establish(int edge, const Outcomes& needed);
  /// The same for what the cell's other edge in that line makes of its run there.
  Phrase establishOwnRun(int edge);
  /// The points that a sum with this limit takes the edge to keep to.
  Points figureOf(int edge, Limit limit) const;
  /// "+2 against r1c3 (it beats r1c2+r1c3, by the arrow) and nothing from its join with r2c4".
  Phrase sayBrought(Values edges, Limit limit);

  /// "with the rim behind it, it would be lone in row 4".
  Phrase sayLone(int edge) const;
  /// The message, with the neighbour across the edge as `other`.
  Phrase at(const std::string& key, int edge) const;
  /// "it beats r1c3", "it joins r2c4"; or with the stem "must", "it must beat r1c3".
  Phrase sayHas(int edge, Outcomes outcomes, const std::string& stem = "has") const;

 private:
  const Duel& duelAt(int edge) const { return sheet_.scored().edges()[edge]; }
  int loneLimit() const { return sheet_.scored().loneCellBeats(); }
  Outcomes onGrid(int edge) const;
  Outcomes allowedByRuns(int edge, Values ownLengths) const;
  void recall(int edge, const Outcomes& excess, Phrase& reasons);
  void explainByRuns(int edge, const Outcomes& needed, Values ownLengths, Phrase& reasons);

  Phrase sayLoss(int edge, Values lengths) const;
  /// What a lone cell can beat at most. After the lengths of a run, it also says what that leaves of the
  /// points `before`.
  Phrase sayLimit(int edge, const std::string& key, Points limit, Points before, bool afterLengths) const;
  std::optional<Phrase> sayPlainReason(int edge, const Outcomes& needed) const;
  Phrase sayFigure(int edge, Limit limit);
  Phrase sayAlready(int edge, const Outcomes& before, Points excess) const;
  Phrase sayDearestLoss(int edge, int cost);
  void addLine(int edge, Phrase& list);

  ScoreSheet sheet_;
  Explanation* why_;
  std::array<Outcomes, kDirections.size()> told_;
  /// The least that an edge and the one opposite have been said to bring together, or 0.
  std::array<int, kDirections.size()> toldOfLine_{};
};

}  // namespace dueldoku::techniques
