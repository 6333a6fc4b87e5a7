// No thoroughfare: joined edges are worth 0, so many a score forbids a region to pass through its cell. A
// fragment that would be bound to such a corridor without one of its ways out takes that way out.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"

namespace dueldoku::techniques {
namespace {

bool missesScore(const View& view, Cell cell, int score, const SupposedRegion& region) {
  const ScoredCell scored(view, cell, score, region);
  Points totals{0};
  for (const int edge : scored.allEdges()) totals = sumsOf(totals, scored.offer(edge));
  return !totals.empty() && !totals.has(score);
}

void offerMiss(const View& view, const Corridor& corridor, Cell cell, int score, Findings& findings) {
  Explanation* why = findings.offer(corridor.conclusion(view), corridor.burden());
  if (why == nullptr) return;
  const ScoredCell scored(view, cell, score, corridor.region());
  using enum Inference::Rule;
  Phrase corridorWords = corridor.tell(*why);
  why->say(scored.tell("no-thoroughfare", *why)
               .with("corridor", std::move(corridorWords))
               .with("ending", corridor.sayResult(*why))
               .with("argument",
                     argueFromScore(scored, {Fact::contradiction()}, {Remainder, AtLeast, AtMost}, *why)));
}

void examineNoThoroughfare(const View& view, Cell member, Findings& findings) {
  for (const Corridor& corridor : corridorsOf(view, member, findings)) {
    for (const Cell cell : corridor.end.cells() | view.grid().around(corridor.end.cells())) {
      const std::optional<int> score = view.score(cell);
      if (!score) continue;
      const auto misses = [&](const SupposedRegion& region) {
        return missesScore(view, cell, *score, region);
      };
      if (const std::optional<Corridor> broken = corridor.breaking(view, misses))
        offerMiss(view, *broken, cell, *score, findings);
    }
  }
}

}  // namespace

Technique noThoroughfare() {
  return {"no-thoroughfare", 40, Sites::Fragments, Needs::Duels, examineNoThoroughfare};
}

}  // namespace dueldoku::techniques
