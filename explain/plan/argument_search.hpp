// The search for the next argument: grows a proof graph of notes from what the reader knows, and weighs
// each derivation in it that reaches a digit, a join, a border or a contradiction.
#pragma once

#include "dueldoku/engine/proof/proof_graph.hpp"
#include "dueldoku/engine/propagate/pipeline.hpp"

namespace dueldoku {

struct Argument {
  /// Only the last gets on; the others are the notes that it needs.
  Steps steps;
  /// What reading it costs, less what it achieves.
  Cost netCost;
};

class ArgumentSearch {
 public:
  /// The pipeline holds `told`, and the search moves it on by the notes that it finds. `place` is where the
  /// reader is looking, or `kNoCell`.
  ArgumentSearch(Pipeline& pipeline, const State& told, Justifier& justifier, Cell place);

  /// Adds layers of moves up to the cap, until no further one could give an argument better than `toBeat`
  /// or than those found.
  void grow(Difficulty cap, Cost toBeat);
  /// Adds one layer of moves found on the pipeline's state. Returns whether any was a new note.
  bool addLayer(Moves moves, Cost toBeat);

  std::vector<Argument>& found() { return found_; }
  /// The steps to every candidate that the notes strike, for a solve that gets no further.
  Steps stepsToCandidates();

 private:
  struct Goal {
    ProofGraph::Id id;
    Facts wanted;
    Cost leastNetCost;
  };

  Cost best() const;
  Cost costOfMovingTo(Cell cell) const;
  bool isNew(const Move& move);
  void weigh(const Goal& goal);

  Pipeline& pipeline_;
  ProofGraph graph_;
  Cell place_;
  int layers_ = 0;
  std::vector<ProofGraph::Id> goals_;
  std::vector<Argument> found_;
};

}  // namespace dueldoku
