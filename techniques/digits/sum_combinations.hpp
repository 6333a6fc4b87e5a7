// What a known total says of its cells' digits.
#pragma once

#include "dueldoku/techniques/digits/narrowing.hpp"

namespace dueldoku::techniques {

/// `sum` is a noted total or a cage.
void narrowBySum(const View& view, const Fact& sum, Findings& findings);

}  // namespace dueldoku::techniques
