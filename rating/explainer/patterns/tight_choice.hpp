// The search behind subsets and fish: k sets that have only k members between them.
#pragma once

#include <span>

#include "dueldoku/engine/small_set.hpp"

namespace dueldoku::patterns {

/// Calls `visit(choice, united)` with each choice of `size` sets whose union has at most `size + slack`
/// members. Empty sets are never chosen. The choice is a set of indices.
template <class Visit>
void forEachTightChoice(std::span<const Values> sets, int size, const Visit& visit, int slack = 0) {
  const auto extend = [&](const auto& self, Values rest, Values choice, Values united, int missing) -> void {
    for (const int index : rest) {
      rest.remove(index);
      const Values wider = united | sets[index];
      if (wider.size() > size + slack) continue;
      if (missing == 1) {
        visit(choice.with(index), wider);
      } else {
        self(self, rest, choice.with(index), wider, missing - 1);
      }
    }
  };
  Values eligible;
  for (int index = 0; index < static_cast<int>(sets.size()); ++index) {
    if (!sets[index].empty() && sets[index].size() <= size + slack) eligible.add(index);
  }
  if (eligible.size() >= size) extend(extend, eligible, {}, {}, size);
}

}  // namespace dueldoku::patterns
