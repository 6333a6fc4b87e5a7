// Words each step of a path for a reader who has followed the steps before it.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// Fills in the wording of every step.
void narrate(Walkthrough& walk, const Language& language);

/// What the ids of the steps in a what-if's case start with: "12." or, where it has several, "12b.".
std::string casePrefix(const std::string& id, const Step& whatIf, std::size_t index);

}  // namespace dueldoku
