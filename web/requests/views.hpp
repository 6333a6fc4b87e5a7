// The parts that replies are made of.
#pragma once

#include "dueldoku/teach/hints/ladder.hpp"
#include "dueldoku/web/requests/request.hpp"

namespace dueldoku {

/// A list of facts in their notation.
Json factList(const Facts& facts, const Grid& grid);
Json cellList(CellSet cells, const Grid& grid);
/// A list of `{fact, text}`.
Json factViews(const Facts& facts, const Grid& grid, const Language& language);

/// What the page needs to open a puzzle. Its text has neither marks nor a stated solution.
Json puzzleView(const Puzzle& puzzle, const Language& language);

/// A list of `{label, depth, text, result, technique, svg}`, the steps inside what-ifs included. They start
/// from `position`, which is `puzzle` with more clues.
Json stepViews(const Steps& steps, const Puzzle& puzzle, const Puzzle& position, const Language& language);

/// The same for one step that only reads a finished grid. `before` counts those before it in its list.
Json workedStepView(const Step& step, const std::string& svg, std::size_t before);

/// One level of a hint, with the player's own scene as its picture where it has no steps.
Json hintView(const Hint& hint, int level, PlayerScene scene, const Tutor& tutor);

}  // namespace dueldoku
