// Nishio, forcing chains and dynamic chains: what-ifs that use nothing but singles. Nishio follows one digit
// to a contradiction; a forcing chain follows each candidate of a cell, or place in a house, along the links
// that are there already; a dynamic chain also uses the links that it makes. Each link is then made again as
// a step of its own technique, so the chain is as sound as those.
#include <algorithm>

#include "dueldoku/engine/probe/stall.hpp"
#include "dueldoku/rating/explainer/patterns/forcing_chains.hpp"
#include "dueldoku/techniques/builtin.hpp"

namespace dueldoku::techniques {
namespace {

using namespace patterns;  // NOLINT(google-build-using-namespace): this file is about nothing else.

/// Each is weighed by what it unlocks, which is dear.
constexpr std::size_t kMostOffered = 16;

Fact factOf(const Links& links, Node node) {
  const Candidate candidate = links.at(candidateOf(node));
  return isOn(node) ? Fact::digitIs(candidate.cell, candidate.digit)
                    : Fact::digitNot(candidate.cell, {candidate.digit});
}

/// Makes the links of one branch as moves.
class Replay {
 public:
  Replay(const Stall& stall, const Links& links, Node supposed)
      : toolkit_(stall.toolkit()),
        links_(links),
        state_(stall.state()),
        branch_{factOf(links, supposed), {}} {
    state_.apply(branch_.suppose);
  }

  /// None if a technique that it needs is switched off.
  std::optional<Branch> upTo(const Implications& follows, std::initializer_list<Node> ends) && {
    std::vector<Node> needed;
    for (const Node end : ends) {
      std::vector<Node> nodes;
      follows.ancestry(links_, end, nodes);
      needed.insert(needed.end(), nodes.begin(), nodes.end());
    }
    std::vector<Node> order(follows.reached(true).begin(), follows.reached(true).end());
    if (follows.clash() != kNoNode && isOn(follows.clash())) order.push_back(follows.clash());
    for (const Node on : order) {
      if (on == follows.supposed() || std::find(needed.begin(), needed.end(), on) == needed.end()) continue;
      if (!state_.clash() && !failed() && !makeLink(on, follows.unitOf(on))) return std::nullopt;
    }
    if (state_.clash() && !failed()) make("clash", 0, Fact::contradiction());
    return failed() || ends.size() == 1 ? std::optional(std::move(branch_)) : std::nullopt;
  }

 private:
  bool failed() const { return !branch_.moves.empty() && isContradiction(branch_.moves.back().concludes); }

  /// A placed digit strikes more than the chain notes, so the house may have no place left at all.
  bool makeLink(Node on, int unit) {
    const Fact placed = factOf(links_, on);
    const int house = links_.houseOf(unit);
    if (house == kNoHouse) return make("naked-single", placed.a, placed);
    const bool line = house < state_.grid().lineCount();
    const int site = line ? house : state_.anchor(placed.a);
    return make(line ? "hidden-single-line" : "hidden-single-region", site, placed) ||
           make("no-place-left", line ? site : state_.grid().lineCount() + site, Fact::contradiction());
  }

  bool make(std::string_view name, int site, const Fact& fact) {
    const auto technique = std::find_if(toolkit_.begin(), toolkit_.end(),
                                        [&](const Technique* each) { return each->name == name; });
    Moves moves;
    if (technique != toolkit_.end()) findMoves(**technique, state_, site, moves);
    const auto move = std::find_if(moves.begin(), moves.end(),
                                   [&](const Move& each) { return each.concludes.front() == fact; });
    if (move == moves.end()) return false;
    state_.apply(fact);
    branch_.moves.push_back(std::move(*move));
    return true;
  }

  const Toolkit& toolkit_;
  const Links& links_;
  State state_;
  Branch branch_;
};

/// That the cases are all the candidates of their cell, or all the places in their house.
Facts coveringOf(const Links& links, const ForcingChain& chain) {
  const Pencilmarks& marks = links.marks();
  const int first = candidateOf(chain.suppositions.front());
  const Candidate candidate = links.at(first);
  if (chain.kind == ForcingChain::Kind::Cell)
    return {Fact::digitIn(candidate.cell, marks.candidates(candidate.cell))};
  Facts covering;
  for (const int unit : std::span(links.unitsOf(first)).subspan(1)) {
    const std::span<const int> members = links.membersOf(unit);
    const auto same = [](int member, Node supposed) { return onNode(member) == supposed; };
    if (!covering.empty() || !std::equal(members.begin(), members.end(), chain.suppositions.begin(),
                                         chain.suppositions.end(), same))
      continue;
    for (const Cell cell : marks.cellsOf(links.houseOf(unit))) {
      if (!marks.candidates(cell).has(candidate.digit))
        covering.push_back(Fact::digitNot(cell, {candidate.digit}));
    }
  }
  return covering;
}

Moves findChains(const Technique& self, Stall& stall, Forcing forcing) {
  Moves moves;
  if (!stall.depth().chainsOnly()) return moves;
  const Pencilmarks marks((View(stall.state())));
  const Links links(marks);
  ForcingChains chains;
  chains.search(links, forcing, kMostOffered);
  stall.budget().spend(links.count());
  for (const ForcingChain& chain : chains.found()) {
    Move move{&self, 0, chains.difficultyOf(chain), {factOf(links, chain.conclusion)}};
    const bool refutes = chain.kind == ForcingChain::Kind::Contradiction;
    if (!refutes && chain.kind != ForcingChain::Kind::OnAndOff) move.covering = coveringOf(links, chain);
    for (const Node supposed : chain.suppositions) {
      const Implications& follows = chains.branch(supposed);
      Replay replay(stall, links, supposed);
      std::optional<Branch> branch =
          refutes ? std::move(replay).upTo(follows, {follows.clash(), opposite(follows.clash())})
                  : std::move(replay).upTo(follows, {chain.conclusion});
      if (branch) move.branches.push_back(std::move(*branch));
    }
    if (move.branches.size() == chain.suppositions.size()) moves.push_back(std::move(move));
  }
  return moves;
}

Technique chainsOf(const char* name, Difficulty difficulty, Forcing forcing) {
  return {.name = name,
          .difficulty = difficulty,
          .needs = Needs::KnownRegions,
          .lookAhead = [forcing](const Technique& self, Stall& stall) {
            return findChains(self, stall, forcing);
          }};
}

}  // namespace

Technique nishio() { return chainsOf("nishio", 75, Forcing::Nishio); }
Technique forcingChain() { return chainsOf("forcing-chain", 80, Forcing::Static); }
Technique dynamicChain() { return chainsOf("dynamic-chain", 85, Forcing::Dynamic); }

}  // namespace dueldoku::techniques
