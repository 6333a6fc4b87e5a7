// The first cells of two sides set against each other, with no digit used twice.
#pragma once

#include <optional>

#include "dueldoku/techniques/duels/side.hpp"

namespace dueldoku::techniques {

/// The digits of two runs.
struct Pairing {
  Values own;
  Values other;

  int lead() const { return digitSum(own) - digitSum(other); }
  bool operator==(const Pairing&) const = default;
};

struct Matchup {
  Side own;
  int ownLength;
  Side other;
  int otherLength;

  /// The pairing with the greatest lead, or any that has `enough`. None if the cells cannot be filled.
  std::optional<Pairing> best(int enough) const;
  /// Whether no pairing leads by the margin.
  bool fails(int margin) const;
  /// The sentences on why no pairing leads by the margin. Cites the digits and shows the cells.
  Phrase tell(int margin, Explanation& why) const;
};

}  // namespace dueldoku::techniques
