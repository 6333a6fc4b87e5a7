// Turns what a probe found into steps: the few of its moves that its end rests on.
#pragma once

#include "dueldoku/engine/proof/telling.hpp"

namespace dueldoku {

/// The steps from `state` and the supposition, if any, to `goals`, or to the contradiction in which the
/// moves end.
Telling::Proof proveCase(const Toolkit& toolkit, Justifier& justifier, const State& state,
                         const std::optional<Fact>& suppose, std::span<const Move> moves, const Facts& goals);

/// A what-if that was found on this state, as a step.
Step proveWhatIf(const Toolkit& toolkit, Justifier& justifier, const State& state, const Move& whatIf);

}  // namespace dueldoku
