// Turns a move into a step: asks its technique for reasons, and drops the premises that it can do without.
#pragma once

#include <functional>
#include <optional>

#include "dueldoku/engine/propagate/move.hpp"

namespace dueldoku {

/// What citing a known fact would add to the path. Dear premises are the first to be dropped.
using Price = std::function<int(const Fact&)>;

class Justifier {
 public:
  /// With `SameWords`, a premise stays if the sentence would change without it. Its figures are then
  /// those of the whole state, which is what a reader checks them against.
  enum class Prefer { FewPremises, SameWords };

  Justifier(const Board& board, Prefer prefer);

  /// The easiest step by which the technique, at this site, concludes all of `wanted`.
  /// None if it has no such step up to the difficulty `cap`. A technique that does not fire from what it
  /// cites keeps all of that.
  std::optional<Step> justify(const Technique& technique, int site, const State& state, const Facts& wanted,
                              Difficulty cap, const Price& price);

 private:
  class Search;

  Prefer prefer_;
  State blank_;
  /// Reused, since a step takes dozens of trials.
  State premisesOnly_;
  State afterOffer_;
};

}  // namespace dueldoku
