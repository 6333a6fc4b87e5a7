// Draws what the solve has found out about duels: wins, ties and points.
#pragma once

#include "dueldoku/explain/pictures/picture.hpp"

namespace dueldoku {

/// Every known win and tie that is no clue, and the points of the edges that the scene's step cites or
/// narrows.
void drawDuelNotes(const Scene& scene, Canvas& canvas);

}  // namespace dueldoku
