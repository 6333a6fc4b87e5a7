#include "dueldoku/engine/proof/reading_cost.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

constexpr Cost kRoutineStep = 1;
constexpr Cost kAnyStep = 3;
/// Difficulty counts cubed, so that two steps rated 2.4 cost about as much as one rated 3.6.
constexpr Cost kDifficultyScale = 2200;
constexpr Cost kPerWordedItem = 0.15;
/// Length counts squared as well, since a long step is worse than two short ones.
constexpr Cost kLengthScale = 400;
constexpr int kLongestStep = 130;
constexpr Cost kPerCase = 2;

}  // namespace

Cost leastCostOf(Difficulty difficulty) {
  return kAnyStep + difficulty * difficulty * difficulty / kDifficultyScale;
}

int lengthOf(const Phrase& phrase) {
  int length = phrase.parts.empty() || phrase.kind == Phrase::Kind::Message ? 1 : 0;
  for (const Phrase& part : phrase.parts) length += lengthOf(part);
  return length;
}

bool isOverlong(const Step& step) {
  // It will be told in parts.
  if (step.lemma && step.combinations <= 2 * kMostListed) return false;
  if (step.combinations > kMostListed || lengthOf(step.argument) > kLongestStep) return true;
  return std::any_of(step.cases.begin(), step.cases.end(), [](const Case& each) {
    return std::any_of(each.steps.begin(), each.steps.end(), isOverlong);
  });
}

Cost costOf(const Step& step) {
  if (!step.briefArgument.key.empty()) return kRoutineStep;
  const int length = lengthOf(step.argument);
  Cost cost = leastCostOf(step.difficulty) + kPerWordedItem * length + length * length / kLengthScale +
              kPerCase * (step.combinations - 1) +
              (step.cases.empty() && isOverlong(step) ? kTooManyCases : 0);
  for (const Case& each : step.cases) cost += costOf(each.steps);
  return cost;
}

Cost costOf(const Steps& steps) {
  Cost cost = 0;
  for (const Step& step : steps) cost += costOf(step);
  return cost;
}

}  // namespace dueldoku
