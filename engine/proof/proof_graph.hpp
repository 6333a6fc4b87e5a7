// The proof graph: every derivation that propagation finds beyond what the reader has been told.
//
// It grows in layers. The moves of one layer are all found on the same state, which holds the conclusions
// accepted in the layers before. A fact may have several derivations, and the graph keeps them all, so that
// an argument can use the one that costs the reader least. A derivation's premises are worked out only once
// an argument is asked for, since most are never needed.
#pragma once

#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/engine/proof/reading_cost.hpp"

namespace dueldoku {

class ProofGraph {
 public:
  /// A derivation's place in the order in which they were recorded.
  using Id = int;

  /// What `told` knows costs nothing and needs no step.
  ProofGraph(const State& told, Justifier& justifier);

  /// Starts a layer, whose moves are found on this state.
  void beginLayer(const State& state);
  /// Records a move of the current layer. Later layers may rest on it if it is `accepted`.
  Id record(Move move, bool accepted);
  const Move& moveOf(Id id) const { return derivations_[id].move; }

  /// The steps by which the derivation concludes `wanted`, each after those that it rests on.
  SharedSteps argumentFor(Id id, const Facts& wanted);
  /// The same for facts that the current layer's state knows.
  SharedSteps argumentFor(const Facts& goals);

 private:
  class Search;

  struct Layer {
    State state;
    Id first;
  };
  struct Derivation {
    Move move;
    int layer;
    /// Its words have turned out to go through more cases than a reader follows.
    bool overlong = false;
    /// The steps that have been worked out for it, each with the part of its conclusions that was wanted.
    std::vector<std::pair<Facts, std::shared_ptr<const Step>>> steps{};
  };

  const State& told_;
  Justifier& justifier_;
  Ledger ledger_;
  std::vector<Layer> layers_;
  std::vector<Derivation> derivations_;
  /// By cell: the accepted derivations whose conclusions name it, in order.
  std::vector<std::vector<Id>> acceptedAt_;
};

}  // namespace dueldoku
