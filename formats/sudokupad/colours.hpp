// What the colours of a shape say about it.
#pragma once

#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

/// As a border is.
bool isDark(const Stroke& stroke);
/// Setters use such shapes to widen the canvas.
bool isInvisible(const Figure& figure);

}  // namespace dueldoku::sudokupad
