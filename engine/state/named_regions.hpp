// There are just N regions, so N pieces that are plainly apart name them all.
#pragma once

#include "dueldoku/engine/view.hpp"

namespace dueldoku {

/// The sets of N pieces, by their first cells, of which any two are noted to be apart, hold the same digit,
/// or include a complete region. It stops at `most` sets.
std::vector<CellSet> namesOfRegions(const View& view, std::size_t most);

}  // namespace dueldoku
