// Proves that the rules and some premises alone force a conclusion.
#pragma once

#include <optional>

#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku::exact {

struct Proof {
  enum class Result { Proved, Failed, Undecided };

  Result result = Result::Undecided;
  /// For `Failed`: a grid that keeps the rules and the premises, and breaks the conclusion.
  std::optional<Solution> counterExample{};
};

/// An area whose cells a step may be counting, and a cell of each region that may enter it. It only makes a
/// proof quicker: no choice of cells makes a false step pass.
struct CountedArea {
  CellSet cells;
  CellSet doors;
};

/// Whether `premises` force all of `conclusions`, leaving aside the grids in which one of `excused` holds.
Proof prove(const Board& board, const Facts& premises, const Facts& conclusions, const Facts& excused,
            const SearchLimits& limits, const CountedArea& area = {});

}  // namespace dueldoku::exact
