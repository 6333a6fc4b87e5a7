// A fragment with two ways out must take one. A corridor is all that it is then bound to take if it leaves
// the other, the gate, alone. Where the corridor breaks a rule, the fragment takes the gate.
#pragma once

#include <vector>

#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {

struct Corridor {
  CellSet start;
  Cell gate;
  /// The fragment with the corridor.
  Growth end;
  /// False where the reason against the corridor needs the gate to stay outside.
  bool repeats = true;

  /// The gate, and each further cell that the fragment has to take for the same reason.
  Facts conclusion(const View& view) const;
  /// The sentence on where the corridor leads. Cites and shows it.
  Phrase tell(Explanation& why, CellSet unmentioned = {}) const;
  /// The sentence that ends the step.
  Phrase sayResult(Explanation& why) const;
};

/// The corridors of the cell's fragment, each at every length: none unless it has exactly two ways out.
/// Without any, promises that findings rest on the fragment's surroundings alone.
std::vector<Corridor> corridorsOf(const View& view, Cell member, Findings& findings);

}  // namespace dueldoku::techniques
