#include "dueldoku/engine/proof/proof_graph.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "dueldoku/engine/state/condense.hpp"

namespace dueldoku {
namespace {

/// A guess at what each layer below a derivation adds to its cost.
constexpr Cost kCostPerLayer = 10;

/// Whether the conclusion by itself gives the part of a premise that the ledger names.
bool supplies(const Fact& conclusion, const Fact& part) {
  if (conclusion == part) return true;
  if (!part.negated || conclusion.kind != part.kind) return false;
  if (part.kind == Fact::Kind::Digit)
    return conclusion.a == part.a && !conclusion.allowedValues().meets(part.values);
  if (part.kind != Fact::Kind::EdgePoints) return false;
  if (conclusion.edge() == part.edge()) return !conclusion.allowedPoints().meets(part.points);
  return conclusion.edge() == part.edge().reversed() &&
         !conclusion.allowedPoints().meets(part.points.negated());
}

}  // namespace

/// One walk back through the graph, from the latest derivation that is needed to the earliest.
class ProofGraph::Search {
 public:
  explicit Search(ProofGraph& graph) : graph_(graph), isNeeded_(graph.derivations_.size()) {}

  void want(Id id, const Facts& facts) { nodeOf(id).wanted = facts; }

  /// Marks the derivations that a fact rests on in this layer as needed, and adds them to `sources`.
  void need(const Fact& fact, int layer, std::vector<Id>& sources) {
    if (graph_.told_.knows(fact)) return;
    for (const Support& support : supportOf(fact, layer)) {
      if (support.step < 0) continue;
      const Id source = cheapestSource(support, layer);
      nodeOf(source).wanted.push_back(support.fact);
      sources.push_back(source);
    }
  }

  /// The steps for `roots`. Each comes just before the first that needs it.
  SharedSteps argument(const std::vector<Id>& roots) {
    // A derivation rests only on earlier ones, so those that it adds are still ahead.
    // NOLINTNEXTLINE(modernize-loop-convert): a range would fix its end before they are added.
    for (auto each = needed_.rbegin(); each != needed_.rend(); ++each) {
      auto& [id, node] = *each;
      Derivation& derivation = graph_.derivations_[id];
      node.step = rememberedStep(derivation, condense(graph_.told_.grid(), node.wanted));

      for (const Fact& premise : derivation.layer == 0 ? Facts{} : node.step->because)
        need(premise, derivation.layer, node.sources);
      needWhatItPassesOn(node, derivation.layer);
    }
    SharedSteps steps;
    for (const Id root : roots) emit(root, steps);
    return steps;
  }

  /// Whether another search might now find something better.
  bool learnt() const { return learnt_; }

 private:
  struct Node {
    Facts wanted;
    std::shared_ptr<const Step> step;
    std::vector<Id> sources;
    bool emitted = false;
  };

  Node& nodeOf(Id id) {
    isNeeded_[id] = true;
    return needed_[id];
  }

  /// A move that leaves a cell 2 or 3 can be credited with a 1 that was gone before it. If its step turns out
  /// to say less, that strike needs its earlier source after all.
  void needWhatItPassesOn(Node& node, int layer) {
    const Facts& concludes = node.step->concludes;
    for (const Fact& fact : node.wanted) {
      const auto gives = [&](const Fact& conclusion) { return supplies(conclusion, fact); };
      if (graph_.layers_[layer].state.knows(fact) && std::none_of(concludes.begin(), concludes.end(), gives))
        need(fact, layer, node.sources);
    }
  }

  std::vector<Support> supportOf(const Fact& fact, int layer) const {
    return graph_.ledger_.supportOf(fact, graph_.layers_[layer].state, graph_.layers_[layer].first);
  }

  /// What the argument would cost more if it used this derivation.
  Cost extraCostOf(Id id) const {
    const Derivation& derivation = graph_.derivations_[id];
    if (derivation.overlong) return kTooManyCases;
    return isNeeded_[id] ? 0 : leastCostOf(derivation.move.difficulty) + kCostPerLayer * derivation.layer;
  }

  Id cheapestSource(const Support& support, int layer) const {
    Id best = support.step;
    if (support.fact.a == kNoCell) return best;
    const auto gives = [&](const Fact& conclusion) { return supplies(conclusion, support.fact); };
    Cost least = extraCostOf(best);
    for (const Id rival : graph_.acceptedAt_[support.fact.a]) {
      if (least == 0 || rival >= graph_.layers_[layer].first) break;
      const Facts& concludes = graph_.derivations_[rival].move.concludes;
      const Cost cost = extraCostOf(rival);
      if (cost < least && std::any_of(concludes.begin(), concludes.end(), gives))
        std::tie(best, least) = std::pair(rival, cost);
    }
    return best;
  }

  Cost priceOf(const Fact& fact, int layer) const {
    if (graph_.told_.knows(fact)) return -1;
    Cost price = 0;
    for (const Support& support : supportOf(fact, layer)) {
      if (support.step >= 0) price = std::max(price, extraCostOf(support.step));
    }
    return price;
  }

  std::shared_ptr<const Step> rememberedStep(Derivation& derivation, Facts wanted) {
    for (const auto& [facts, step] : derivation.steps) {
      if (facts == wanted) return step;
    }
    auto step = derivation.move.proved ? derivation.move.proved
                                       : std::make_shared<const Step>(stepFor(derivation, wanted));
    if (isOverlong(*step) && !std::exchange(derivation.overlong, true)) learnt_ = true;
    return derivation.steps.emplace_back(std::move(wanted), std::move(step)).second;
  }

  /// The step from what has been told and as few other facts as will do.
  Step stepFor(const Derivation& derivation, const Facts& wanted) {
    const Move& move = derivation.move;
    Justifier& justifier = graph_.justifier_;
    const State& state = graph_.layers_[derivation.layer].state;
    const auto explain = [&](bool withWords) {
      std::optional<Step> step =
          justifier.explain({*move.technique, move.site, wanted, move.difficulty}, state, withWords);
      // A note can rest on this move together with another of its layer.
      if (!step)
        step = justifier.explain({*move.technique, move.site, move.concludes, move.difficulty}, state,
                                 withWords);
      if (!step) throw std::logic_error(move.technique->name + " does not repeat its own finding");
      return std::move(*step);
    };
    if (derivation.layer == 0) return explain(true);

    const Step step = explain(false);
    Facts untold = step.because;
    std::erase_if(untold, [&](const Fact& fact) { return graph_.told_.knows(fact); });
    const Justifier::Price price = [&](const Fact& fact) { return priceOf(fact, derivation.layer); };
    for (const Facts* aim : {&wanted, &step.concludes}) {
      const Request request{*move.technique, move.site, *aim, move.difficulty};
      const std::optional<Facts> kept = justifier.fewestOf(untold, price, request, graph_.told_);
      if (!kept) continue;
      State reader = graph_.told_;
      reader.apply(*kept);
      std::optional<Step> leaner = justifier.explain(request, reader);
      if (leaner && state.knows(leaner->because)) return std::move(*leaner);
    }
    return explain(true);
  }

  void emit(Id id, SharedSteps& steps) {
    Node& node = needed_.at(id);
    if (std::exchange(node.emitted, true)) return;
    std::sort(node.sources.begin(), node.sources.end());
    for (const Id source : node.sources) emit(source, steps);
    steps.push_back(std::move(node.step));
  }

  ProofGraph& graph_;
  std::map<Id, Node> needed_;
  /// The same keys, quicker to look up.
  std::vector<bool> isNeeded_;
  bool learnt_ = false;
};

ProofGraph::ProofGraph(const State& told, Justifier& justifier)
    : told_(told), justifier_(justifier), ledger_(told) {}

void ProofGraph::beginLayer(const State& state) {
  layers_.push_back({state, static_cast<Id>(derivations_.size())});
}

ProofGraph::Id ProofGraph::record(Move move, bool accepted) {
  const Id id = static_cast<Id>(derivations_.size());
  std::erase_if(move.concludes, [&](const Fact& fact) { return layers_.back().state.knows(fact); });
  if (accepted) {
    ledger_.record(id, move.concludes);
    acceptedAt_.resize(told_.grid().cellCount());
    for (const Fact& fact : move.concludes) {
      for (const Cell cell : {fact.a, fact.b}) {
        if (cell != kNoCell && (acceptedAt_[cell].empty() || acceptedAt_[cell].back() != id))
          acceptedAt_[cell].push_back(id);
      }
    }
  }
  derivations_.push_back({std::move(move), static_cast<int>(layers_.size()) - 1});
  return id;
}

SharedSteps ProofGraph::argumentFor(Id id, const Facts& wanted) {
  Search search(*this);
  search.want(id, wanted);
  SharedSteps steps = search.argument({id});
  return search.learnt() && steps.size() > 1 ? argumentFor(id, wanted) : steps;
}

SharedSteps ProofGraph::argumentFor(const Facts& goals) {
  Search search(*this);
  std::vector<Id> roots;
  for (const Fact& goal : goals) search.need(goal, static_cast<int>(layers_.size()) - 1, roots);
  return search.argument(roots);
}

}  // namespace dueldoku
