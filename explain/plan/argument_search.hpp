// The search for the next argument: grows a proof graph of notes from what the reader knows, and weighs
// each derivation in it that reaches a digit, a join, a border or a contradiction.
#pragma once

#include "dueldoku/engine/proof/proof_graph.hpp"
#include "dueldoku/engine/propagate/pipeline.hpp"

namespace dueldoku {

struct Argument {
  /// Only the last gets on; the others are the notes that it needs.
  SharedSteps steps;
  /// What reading it costs, less what it achieves.
  Cost netCost;
  /// Whether a step goes through more cases than a reader follows.
  bool overlong;
};

class ArgumentSearch {
 public:
  /// The pipeline holds `told`, and the search moves it on by the notes that it finds. `place` is where the
  /// reader is looking, or `kNoCell`.
  ArgumentSearch(Pipeline& pipeline, const State& told, Justifier& justifier, Cell place);

  ArgumentSearch(const ArgumentSearch&) = delete;
  ArgumentSearch& operator=(const ArgumentSearch&) = delete;
  /// Puts the pipeline back.
  ~ArgumentSearch();

  /// Adds these moves, found on the pipeline's state, as a layer. Further layers of moves up to the cap
  /// follow until none could give an argument better than those found.
  void grow(Moves moves, Difficulty cap);

  std::vector<Argument>& found() { return found_; }
  /// The least net cost of those found.
  Cost best() const;
  /// Whether an argument has been found that is not overlong.
  bool succeeded() const;
  /// The steps to every candidate that the notes strike, for a solve that gets no further.
  SharedSteps stepsToCandidates();

 private:
  struct Goal {
    ProofGraph::Id id;
    Facts wanted;
    Cost leastNetCost;
  };

  Cost costOfMovingTo(Cell cell) const;
  bool isNew(const Move& move);
  void weigh(const Goal& goal);
  /// Takes the moves that get on out of `moves`, which leaves the notes.
  void weighGoals(Moves& moves, int depth);
  /// Returns whether there were any.
  bool acceptNotes(Moves notes);

  Pipeline& pipeline_;
  ProofGraph graph_;
  Cell place_;
  bool moved_ = false;
  std::vector<ProofGraph::Id> goals_;
  std::vector<Argument> found_;
};

}  // namespace dueldoku
