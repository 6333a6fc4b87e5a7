// All the rules as clauses, with each clue behind a switch of its own. One SAT solver then answers many
// questions about sets of the clues, and what it learns from one serves the next.
#pragma once

#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku {

class SwitchedClues {
 public:
  /// Places in the puzzle's list of clues.
  using Indices = std::vector<std::size_t>;

  SwitchedClues(const Puzzle& puzzle, exact::Searching searching);

  /// Whether the clues that are `on` and the `notes` can hold, while the clue `broken` does not.
  exact::Answer solve(const Indices& on, std::optional<std::size_t> broken, const Facts& notes,
                      const exact::SearchLimits& limits);
  /// After `Possible`.
  Solution model() { return encoding_.model(); }
  /// After `Impossible`: whether the proof used this clue.
  bool used(std::size_t index) { return encoding_.formula().used(switches_[index]); }
  /// Leaves the clue on from now on.
  void keep(std::size_t index) { encoding_.formula().require({switches_[index]}); }

 private:
  exact::Encoding encoding_;
  std::vector<exact::Literal> switches_;
  std::vector<exact::Literal> holds_;
};

}  // namespace dueldoku
