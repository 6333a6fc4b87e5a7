// No thoroughfare: joined edges are worth 0, so many a score forbids a region to pass through its cell. A
// fragment with two ways out, one of them a corridor through such a cell, takes the other.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/regions/corridor.hpp"
#include "dueldoku/techniques/scores/score_words.hpp"

namespace dueldoku::techniques {
namespace {

void examineScore(const View& view, const Corridor& corridor, Cell cell, int score, Findings& findings) {
  const ScoredCell scored(view, cell, score, corridor.end.cells());
  Points totals{0};
  for (const int edge : scored.allEdges()) totals = sumsOf(totals, scored.offer(edge));
  Explanation* why =
      totals.has(score) || totals.empty() ? nullptr : findings.offer(corridor.conclusion(view));
  if (why == nullptr) return;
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
    for (const Cell cell : corridor.end.cells()) {
      if (const std::optional<int> score = view.score(cell))
        examineScore(view, corridor, cell, *score, findings);
    }
  }
}

}  // namespace

Technique noThoroughfare() {
  return {"no-thoroughfare", 40, Sites::Fragments, Needs::Duels, examineNoThoroughfare};
}

}  // namespace dueldoku::techniques
