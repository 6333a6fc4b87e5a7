// Deadly patterns: candidates that, left alone, could be filled in two ways or in none. In a puzzle with one
// solution, one of the pattern's extra candidates is therefore true. These need known regions.
#pragma once

#include "dueldoku/engine/step.hpp"
#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"

namespace dueldoku::patterns {

/// What follows from one of the extra candidates being true.
struct Escape {
  /// The types 1 to 4 of the literature; type 3 has a naked and a hidden form.
  enum class Kind { OneCell, OneDigit, NakedSubset, HiddenSubset, LockedDigit };

  Kind kind;
  /// On Sudoku Explainer's scale.
  Difficulty difficulty;
  Candidates struck;
  /// For the last three kinds: the house that holds all the extra candidates, and the digits that it
  /// confines.
  int house = kNoHouse;
  Values digits{};
  /// For a subset: its other cells.
  Cells partners{};
  /// False for a subset larger than the Explainer looks for.
  bool onScale = true;
};

struct DeadlyPattern {
  /// A loop's cells in order, or every empty cell for a grave.
  Cells cells;
  Candidates extras;
  std::vector<Escape> escapes{};

  Cells extraCells() const;
  Values extraDigits() const;
};

/// Unique rectangles and longer loops that have an escape.
std::vector<DeadlyPattern> uniqueLoops(const Pencilmarks& marks);
/// The bivalue universal grave, if the grid is one but for its extras.
std::optional<DeadlyPattern> bivalueGrave(const Pencilmarks& marks);

// The escapes that both kinds of pattern have. Each adds only what strikes a candidate.
void addOneCellEscape(const Pencilmarks& marks, Difficulty difficulty, DeadlyPattern& pattern);
void addOneDigitEscape(const Pencilmarks& marks, Difficulty difficulty, DeadlyPattern& pattern);
/// The extra cells, all in the house, act as one cell of a naked subset of this size.
void addNakedEscapes(const Pencilmarks& marks, int house, int size, Difficulty difficulty,
                     DeadlyPattern& pattern);
/// One of two extra cells holds the digit, so neither holds anything but it and its extras.
void addLockedEscape(const Pencilmarks& marks, int house, int digit, Difficulty difficulty,
                     DeadlyPattern& pattern);
/// The houses that hold every extra cell.
std::vector<int> housesOfExtras(const Pencilmarks& marks, const DeadlyPattern& pattern);

}  // namespace dueldoku::patterns
