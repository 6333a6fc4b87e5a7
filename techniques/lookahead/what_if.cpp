// What-if: suppose one fact and follow it with the named techniques. They are sound, so if they reach a
// contradiction the fact is false.
#include "dueldoku/engine/probe/stall.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/lookahead/choices.hpp"

namespace dueldoku::techniques {
namespace {

Moves refuteEach(const Technique& self, Stall& stall) {
  Moves moves;
  if (stall.depth().chainsOnly()) return moves;
  Facts suppositions = suppositionsIn(stall.state());
  std::erase_if(suppositions, [&](const Fact& each) { return !stall.isWorthTrying(each); });
  stall.expect(suppositions);
  for (const Fact& supposition : suppositions) {
    if (stall.budget().exhausted()) break;
    // A search that wants only a few may have enough by now.
    if (!stall.isWorthTrying(supposition)) continue;
    const Probe& probe = stall.follow(supposition);
    if (probe.fails) moves.push_back(refutation(self, probe));
  }
  return moves;
}

}  // namespace

Technique whatIf() {
  return {.name = "what-if", .difficulty = kDepths.front().difficulty, .lookAhead = refuteEach};
}

}  // namespace dueldoku::techniques
