// Words each step of a path for a reader who has followed the steps before it.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// Fills in the wording of every step.
void narrate(Walkthrough& walk, const Language& language);

}  // namespace dueldoku
