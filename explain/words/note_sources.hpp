// Remembers which step noted each edge's points, each sum, separation and struck digit, so that a later
// sentence can say "by step 12".
#pragma once

#include <map>
#include <string>
#include <vector>

#include "dueldoku/engine/phrase.hpp"
#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/engine/state/state.hpp"

namespace dueldoku {

class NoteSources {
 public:
  struct Note {
    std::string id;
    Fact fact;
    /// Whether it gave 0 points to an edge that could still be a join.
    bool zeroOnOpenEdge = false;
  };
  using Notes = std::vector<Note>;

  /// `state` knows the facts already. An empty `id` stands for the supposition of a case.
  void note(const Facts& facts, const std::string& id, const State& state);
  /// The words for a phrase of the kind Source.
  Phrase say(const Phrase& source, const Puzzle& puzzle, const State& state) const;
  /// The notes that struck these digits from the cell. It leaves in `digits` those that none did.
  Notes notesThatStrike(Cell cell, Values& digits) const;

 private:
  static Phrase saySteps(const Notes& notes);
  Phrase sayOfSum(const Phrase& source) const;
  Phrase sayOfApart(const Phrase& source, const State& state) const;
  Phrase sayOfStrikes(const Phrase& source) const;
  Phrase sayOfEdge(const Phrase& source, const Puzzle& puzzle, const State& state) const;

  /// For each edge, the notes that together say what is known of its points.
  std::map<int, Notes> edges_;
  std::map<Cell, Notes> strikes_;
  Notes apart_;
  /// For some cells, the notes that together say what is known of their total.
  std::map<decltype(CellSet().bits()), Notes> sums_;
};

}  // namespace dueldoku
