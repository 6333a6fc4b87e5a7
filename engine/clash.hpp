// Two things noted in a state that cannot both hold.
#pragma once

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

struct Clash {
  enum class Kind { NoDigit, RepeatedDigit, JoinedAndSeparate, NoPoints, NoTotal };

  Kind kind = Kind::NoDigit;
  Cell a = kNoCell;
  Cell b = kNoCell;
  CellSet cells{};
};

}  // namespace dueldoku
