// What the colours of a shape say about it.
#pragma once

#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

/// Our own links draw a player's borders and joins in exactly this green, which tells them from clues.
inline constexpr std::string_view kPenColour = "#2E9E5B";

/// They draw the arrows of `sight-ahead` in this grey.
inline constexpr std::string_view kGreyArrowColour = "#8A8A8B";

bool isTransparent(std::string_view colour);
/// Whether the stroke is dark enough to be a given border.
bool isDark(const Stroke& stroke);
/// Setters use such shapes to widen the canvas.
bool isInvisible(const Figure& figure);

}  // namespace dueldoku::sudokupad
