// Why a puzzle has its rating, for the HTML page: what its figures mean, the techniques used, and a plot of
// the difficulty along the path.
#pragma once

#include <string>

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// Empty if the walkthrough has no rating or no steps.
std::string writeRatingPanel(const Walkthrough& walk, const Language& language);

}  // namespace dueldoku
