#include "dueldoku/engine/proof/reading_cost.hpp"

namespace dueldoku {
namespace {

constexpr Cost kRoutineStep = 1;
constexpr Cost kAnyStep = 3;
/// Difficulty counts cubed, so that two steps rated 2.4 cost about as much as one rated 3.6.
constexpr Cost kDifficultyScale = 2200;
constexpr Cost kPerWordedItem = 0.15;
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

Cost costOf(const Step& step) {
  if (!step.briefArgument.key.empty()) return kRoutineStep;
  Cost cost = leastCostOf(step.difficulty) + kPerWordedItem * lengthOf(step.argument) +
              kPerCase * (step.combinations - 1) + (step.combinations > kMostListed ? kTooManyCases : 0);
  for (const Case& each : step.cases) cost += costOf(each.steps);
  return cost;
}

Cost costOf(const Steps& steps) {
  Cost cost = 0;
  for (const Step& step : steps) cost += costOf(step);
  return cost;
}

}  // namespace dueldoku
