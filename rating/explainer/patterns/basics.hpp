// Locked candidates, subsets and fish, and the singles that they expose. Houses are scanned as regions,
// columns, rows.
#pragma once

#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"

namespace dueldoku::patterns {

/// Within these houses the digits lie only at these positions; or, if naked, those cells hold only the
/// digits.
struct Confinement {
  std::vector<int> houses;
  Values positions;
  Values digits;
  bool naked = false;
  Candidates struck{};
};

using Confinements = std::vector<Confinement>;

/// From regions into lines if `pointing`, or else from lines into regions.
Confinements lockedCandidates(const Pencilmarks& marks, bool pointing, Moment since = {});
Confinements nakedSubsets(const Pencilmarks& marks, int size, Moment since = {});
Confinements hiddenSubsets(const Pencilmarks& marks, int size, Moment since = {});
Confinements fishes(const Pencilmarks& marks, int size, Moment since = {});

/// A hidden single of `house` that shows once the pattern's candidates are struck.
struct ExposedSingle {
  Confinement pattern;
  int house;
  Candidate single;
};

/// The house is another of the pattern's kind.
std::vector<ExposedSingle> singlesByLocking(const Pencilmarks& marks, bool pointing, Moment since = {});
/// The house is the pattern's own.
std::vector<ExposedSingle> singlesByHiddenSubset(const Pencilmarks& marks, int size, Moment since = {});

}  // namespace dueldoku::patterns
