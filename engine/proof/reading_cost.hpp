// What a step costs its reader. The planner prefers the argument that costs least.
#pragma once

#include <memory>

#include "dueldoku/engine/step.hpp"

namespace dueldoku {

/// Steps in the order of telling. Rival arguments share most of theirs.
using SharedSteps = std::vector<std::shared_ptr<const Step>>;

/// One unit is about the effort of checking a single.
using Cost = double;

/// Nobody follows more cases than a sentence lists, so almost any other argument is better.
inline constexpr Cost kTooManyCases = 80;

/// The least that a step of this difficulty costs, unless it is routine.
Cost leastCostOf(Difficulty difficulty);
/// It grows with the difficulty, the length of the words, the cases, and the steps inside a what-if.
Cost costOf(const Step& step);
Cost costOf(const Steps& steps);

/// Whether the step, or one inside it, has more cases or more words than a reader follows.
bool isOverlong(const Step& step);

/// How many sentences, cells and figures the phrase holds.
int lengthOf(const Phrase& phrase);

}  // namespace dueldoku
