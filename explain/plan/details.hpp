// Picks the steps that a practised reader would skip, and the few that they should not.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/plan/dependencies.hpp"

namespace dueldoku {

/// Whether the step is short and easy enough to be a detail.
bool isSlight(const Step& step);

/// Puts each detail `under` the first step that uses it, if that is in the same idea and no easier. A note
/// that leaves just a single to place is no detail: it is the argument for that digit.
void markDetails(Walkthrough& walk);

/// The few hardest steps, and of equally hard ones those that most rests on. The crux comes first.
std::vector<int> keyMovesOf(const Steps& steps, const Dependencies& dependencies);

}  // namespace dueldoku
