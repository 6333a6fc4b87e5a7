// Aligned exclusion: two or three cells cannot take digits that would leave nothing for a cell that sees them
// all.
#pragma once

#include <functional>

#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"

namespace dueldoku::patterns {

struct Alignment {
  Cells cells;
  /// The cells that see them all, and have no more candidates than they are cells.
  Cells excluders;
  /// The candidates that are in no allowed combination.
  Candidates struck{};
};

/// `size` is 2 or 3.
std::vector<Alignment> alignments(const Pencilmarks& marks, int size);
/// The first of them, if there are any.
std::vector<Alignment> firstAlignment(const Pencilmarks& marks, int size, Moment since);

/// Calls `visit` with each way to give the cells candidates, those that see each other different ones.
void forEachCombination(const Pencilmarks& marks, const Cells& cells,
                        const std::function<void(std::span<const int>)>& visit);
/// The first excluder that the digits would empty, or `kNoCell`.
Cell emptiedBy(const Pencilmarks& marks, const Alignment& alignment, Values digits);

}  // namespace dueldoku::patterns
