// Words for what the edges of a score sheet bring, each figure with its reason. An edge is named by the
// neighbour across it.
#pragma once

#include "dueldoku/techniques/scores/score_sheet.hpp"

namespace dueldoku::techniques {

/// Which figure of each edge a sum uses.
enum class Limit { Most, Least, Parity };

class EdgeWords {
 public:
  EdgeWords(const ScoreSheet& sheet, Explanation& why) : sheet_(sheet), why_(why) {}

  /// The message, with the neighbour across the edge as `other`.
  Phrase at(const std::string& key, int edge) const;
  /// "+2 against r1c3 (it beats r1c2+r1c3, by the arrow) and nothing from its join with r2c4".
  Phrase sayBrought(Values edges, Limit limit) const;
  /// Why the edge has none of these outcomes, as a list of clauses.
  Phrase sayWhyNot(int edge, const Outcomes& outcomes) const;
  /// "it beats r1c3", "it joins r2c4"; or with the stem "must", "it must beat r1c3".
  Phrase sayHas(int edge, const Outcomes& outcomes, const std::string& stem = "has") const;

 private:
  const Duel& duelAt(int edge) const { return sheet_.scored().edges()[edge]; }
  Points notedOnGrid(int edge) const { return why_.view().points(duelAt(edge).edge()); }
  Phrase sayOwnRun(int edge) const;
  Phrase sayExact(int edge, int points) const;
  Phrase sayMost(int edge) const;
  Phrase sayLeast(int edge) const;
  Phrase withSource(Phrase clause, int edge, bool byNote) const;
  void addWhyNoLoss(int edge, Points losses, Phrase& clauses) const;
  void addWhyNoZero(int edge, const Outcomes& outcomes, Phrase& clauses) const;
  Points ruledOutByLengths(int edge) const;
  void addWhyNoWin(int edge, Points wins, Phrase& clauses) const;

  const ScoreSheet& sheet_;
  Explanation& why_;
};

}  // namespace dueldoku::techniques
