// The techniques for cages that have a file of their own.
#pragma once

#include "dueldoku/engine/technique.hpp"

namespace dueldoku::techniques {

Technique cageTotal();
Technique cagesOverflow();

}  // namespace dueldoku::techniques
