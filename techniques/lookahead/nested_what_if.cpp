// Nested what-if: suppose one fact, and where following it stalls, go on with what-ifs inside it. Those are
// sound given the supposition, so a contradiction still refutes it. With enough nesting every false
// supposition fails, so every puzzle with one solution is finished.
#include <algorithm>

#include "dueldoku/engine/probe/probe_log.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/lookahead/choices.hpp"

namespace dueldoku::techniques {
namespace {

/// Each takes long to find, so the search settles for a choice among a few.
constexpr std::size_t kEnoughFound = 4;
/// Most attempts come to nothing, and a quick look shows that far sooner than a thorough one.
constexpr std::size_t kMostQuickLooks = 60;

/// One search for what-ifs inside.
struct Pass {
  Depth depth;
  Sweep sweep;
};

std::vector<Pass> allPassesWithin(const Depth& outer) {
  std::vector<Pass> passes{{kShortDepth, Sweep::Nearby},
                           {kShortDepth, Sweep::Whole},
                           {kFlatDepth, Sweep::Nearby},
                           {kFlatDepth, Sweep::Whole}};
  if (outer.nesting > 1) {
    passes.push_back({outer, Sweep::Whole});
    --passes.back().depth.nesting;
  }
  return passes;
}

Moves whatIfsInside(Stall& outer, const Pipeline& pipeline, std::span<const Pass> passes, ProbeLog& log) {
  for (const Pass& pass : passes) {
    Stall inner(outer.toolkit(), pipeline, pass.depth, outer.budget());
    Moves found = log.sweep(inner, pass.sweep);
    std::stable_sort(found.begin(), found.end(),
                     [](const Move& a, const Move& b) { return a.difficulty < b.difficulty; });
    if (!found.empty()) return found;
  }
  return {};
}

/// Carries the probe on with what-ifs. Returns the branch if it ends in a contradiction.
std::optional<Branch> refute(Stall& stall, const Probe& probe, std::span<const Pass> passes, ProbeLog log) {
  Branch branch = probe.branch;
  Pipeline pipeline(stall.toolkit(), probe.end);
  while (!stall.budget().exhausted()) {
    Moves made = pipeline.applyAll(whatIfsInside(stall, pipeline, passes, log));
    if (made.empty()) break;
    std::move(made.begin(), made.end(), std::back_inserter(branch.moves));
    while (makeRound(pipeline, stall.depth().cap, branch.moves)) {
    }
    if (isContradiction(branch.moves.back().concludes)) return branch;
  }
  return std::nullopt;
}

Moves refuteSome(const Technique& self, Stall& stall) {
  ProbeLog log;
  Stall plain(stall.toolkit(), Pipeline(stall.toolkit(), stall.state()), kShortDepth, stall.budget());
  log.sweep(plain, Sweep::Whole);
  // A supposition with many consequences lies among tight clues, and is the likeliest to fail.
  std::vector<std::pair<std::size_t, Fact>> suppositions;
  for (const Fact& supposition : suppositionsIn(stall.state()))
    suppositions.emplace_back(plain.follow(supposition).branch.moves.size(), supposition);
  std::stable_sort(suppositions.begin(), suppositions.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  Moves moves;
  const auto tryFirst = [&](std::size_t count, std::span<const Pass> passes) {
    for (const auto& [consequences, supposition] :
         std::span(suppositions).first(std::min(count, suppositions.size()))) {
      if (moves.size() >= kEnoughFound || stall.budget().exhausted()) break;
      const Probe& probe = stall.follow(supposition);
      if (std::optional<Branch> branch = probe.fails ? std::nullopt : refute(stall, probe, passes, log))
        moves.push_back({&self, 0, stall.depth().difficulty, {supposition.denial()}, {std::move(*branch)}});
    }
  };
  const std::vector<Pass> passes = allPassesWithin(stall.depth());
  tryFirst(kMostQuickLooks, std::span(passes).first(1));
  if (moves.empty()) tryFirst(suppositions.size(), passes);
  return moves;
}

}  // namespace

Technique nestedWhatIf() {
  return {.name = "nested-what-if", .difficulty = kNestedDepth.difficulty, .lookAhead = refuteSome};
}

}  // namespace dueldoku::techniques
