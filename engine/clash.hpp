// Two things noted in a state that cannot both hold.
#pragma once

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

struct Clash {
  enum class Kind { NoDigit, RepeatedDigit, JoinedAndSeparate, NoPoints, NoTotal, NoRunLength, NoRunTotal };

  Kind kind = Kind::NoDigit;
  Cell a = kNoCell;
  Cell b = kNoCell;
  CellSet cells{};
  /// The way that the run leads from the cell `a`.
  Direction direction = Direction::Left;
};

}  // namespace dueldoku
