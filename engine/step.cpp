#include "dueldoku/engine/step.hpp"

namespace dueldoku {

int innerStepCount(const Step& step) {
  int count = 0;
  for (const Case& each : step.cases) {
    for (const Step& inner : each.steps) count += 1 + innerStepCount(inner);
  }
  return count;
}

}  // namespace dueldoku
