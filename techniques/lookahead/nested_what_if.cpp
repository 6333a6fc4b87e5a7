// Nested what-if: suppose one fact, and where following it stalls, go on with what-ifs inside it. Those are
// sound given the supposition, so a contradiction still refutes it. With enough nesting every false
// supposition fails, so every puzzle with one solution is finished.
#include <algorithm>

#include "dueldoku/engine/probe/stall.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/lookahead/choices.hpp"

namespace dueldoku::techniques {
namespace {

/// Each takes long to find, so the search settles for a choice among a few.
constexpr std::size_t kEnoughFound = 4;

Moves whatIfsInside(Stall& outer, const Pipeline& pipeline) {
  std::vector<Depth> depths{kShortDepth, kFlatDepth};
  if (outer.depth().nesting > 1) {
    depths.push_back(outer.depth());
    --depths.back().nesting;
  }
  for (const Depth& depth : depths) {
    Stall inner(outer.toolkit(), pipeline, depth, outer.budget());
    Moves found = lookAhead(inner);
    std::stable_sort(found.begin(), found.end(),
                     [](const Move& a, const Move& b) { return a.difficulty < b.difficulty; });
    if (!found.empty()) return found;
  }
  return {};
}

/// Carries the probe on with what-ifs. Returns the branch if it ends in a contradiction.
std::optional<Branch> refute(Stall& stall, const Probe& probe) {
  Branch branch = probe.branch;
  Pipeline pipeline(stall.toolkit(), probe.end);
  while (!stall.budget().exhausted()) {
    Moves made = pipeline.applyAll(whatIfsInside(stall, pipeline));
    if (made.empty()) break;
    std::move(made.begin(), made.end(), std::back_inserter(branch.moves));
    while (makeRound(pipeline, stall.depth().cap, branch.moves)) {
    }
    if (isContradiction(branch.moves.back().concludes)) return branch;
  }
  return std::nullopt;
}

Moves refuteSome(const Technique& self, Stall& stall) {
  // The suppositions that settle most leave least to search inside.
  std::vector<std::pair<double, const Probe*>> probes;
  for (const Fact& supposition : suppositionsIn(stall.state())) {
    const Probe& probe = stall.follow(supposition);
    if (!probe.fails) probes.emplace_back(openness(probe.end), &probe);
  }
  std::stable_sort(probes.begin(), probes.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  Moves moves;
  for (const auto& [open, probe] : probes) {
    if (moves.size() >= kEnoughFound || stall.budget().exhausted()) break;
    if (std::optional<Branch> branch = refute(stall, *probe)) {
      moves.push_back({&self, 0, stall.depth().difficulty, {branch->suppose.denial()}, {std::move(*branch)}});
    }
  }
  return moves;
}

}  // namespace

Technique nestedWhatIf() {
  return {.name = "nested-what-if", .difficulty = kNestedDepth.difficulty, .lookAhead = refuteSome};
}

}  // namespace dueldoku::techniques
