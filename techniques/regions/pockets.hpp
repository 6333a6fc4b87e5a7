// Areas that borders close in but for a door or two, and that are too small for a region.
#pragma once

#include <vector>

#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {

/// The cells that can be walked to from `start` without passing the doors. It stops once they are enough for
/// a region.
CellSet areaBehind(const View& view, CellSet doors, Cell start);

/// All the pockets that have no way out but into `doors`. Adds the cells that it looked at to `seen`.
CellSet pocketsBehind(const View& view, CellSet doors, CellSet& seen);

struct Pocket {
  CellSet cells;
  /// A whole fragment.
  CellSet door;
};

/// The pockets that the member's fragment would lie in if a border parted it from the gate's, the smallest
/// first. Adds the cells that it looked at to `seen`.
std::vector<Pocket> pocketsWithout(const View& view, Cell member, Cell gate, CellSet& seen);

/// The cells of `doors` that the pocket opens into.
CellSet doorwaysOf(const View& view, CellSet pocket, CellSet doors);

}  // namespace dueldoku::techniques
