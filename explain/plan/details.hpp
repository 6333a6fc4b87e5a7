// Picks the steps that a practised reader would skip, and the few that they should not.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/plan/dependencies.hpp"

namespace dueldoku {

/// Puts each detail `under` the step that uses it. A detail is an easy note that is made for another step
/// just after it. A note that leaves just a single to place is none: it is the argument for that digit.
void markDetails(Walkthrough& walk);

/// The few hardest steps, and of equally hard ones those that most rests on. The crux comes first.
std::vector<int> keyMovesOf(const Steps& steps, const Dependencies& dependencies);

}  // namespace dueldoku
