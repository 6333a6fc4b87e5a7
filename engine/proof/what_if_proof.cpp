#include "dueldoku/engine/proof/what_if_proof.hpp"

#include "dueldoku/engine/proof/proof_graph.hpp"
#include "dueldoku/engine/state/condense.hpp"

namespace dueldoku {

Telling::Proof proveCase(const Toolkit& toolkit, Justifier& justifier, const State& state,
                         const std::optional<Fact>& suppose, std::span<const Move> moves,
                         const Facts& goals) {
  Telling telling(toolkit, justifier, state, suppose);
  if (telling.ended()) return telling.proofOf(goals);
  const State start = telling.reader();
  ProofGraph graph(start, justifier);
  State reached = start;
  State foundOn = start;
  ProofGraph::Id last = 0;
  for (const Move& move : moves) {
    if (&move == &moves.front() || !move.alongside) graph.beginLayer(foundOn = reached);
    Move recorded = move;
    if (move.isWhatIf() && !move.proved)
      recorded.proved = std::make_shared<const Step>(proveWhatIf(toolkit, justifier, foundOn, move));
    recorded.branches.clear();
    last = graph.record(std::move(recorded), true);
    reached.apply(move.concludes);
  }
  graph.beginLayer(reached);
  const bool fails = !moves.empty() && isContradiction(moves.back().concludes);
  const SharedSteps argument =
      fails ? graph.argumentFor(last, moves.back().concludes) : graph.argumentFor(goals);
  for (std::span rest(argument); !rest.empty(); rest = rest.subspan(1))
    telling.tellFirst(rest, kHardestPattern);
  return telling.proofOf(goals);
}

Step proveWhatIf(const Toolkit& toolkit, Justifier& justifier, const State& state, const Move& whatIf) {
  Step step;
  step.technique = whatIf.technique->name;
  step.difficulty = whatIf.difficulty;
  step.concludes = whatIf.concludes;
  step.because = whatIf.covering;
  for (const Branch& branch : whatIf.branches) {
    Telling::Proof proof = proveCase(toolkit, justifier, state, branch.suppose, branch.moves, step.concludes);
    step.cases.push_back({branch.suppose, std::move(proof.steps)});
    step.because.insert(step.because.end(), proof.outside.begin(), proof.outside.end());
  }
  step.because = condense(state.grid(), step.because);
  return step;
}

}  // namespace dueldoku
