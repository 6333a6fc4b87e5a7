// A cage: its digits differ and have the total given. It says nothing about regions.
#pragma once

#include "dueldoku/engine/clue_kind.hpp"

namespace dueldoku {

extern const ClueKind kCage;

}  // namespace dueldoku
