// A line comes to the same notes in many suppositions: every 5 that is tried in a column strikes the same
// candidate from a row. So the techniques that list ways to fill a line remember where they found nothing.
#pragma once

#include "dueldoku/engine/technique.hpp"

namespace dueldoku::techniques {

/// The same technique, with the same findings. It must look at edges or lines, and read and conclude only
/// what concerns the digits and edges of that one line.
Technique rememberingLines(Technique technique);

}  // namespace dueldoku::techniques
