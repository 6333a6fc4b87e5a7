// What the colours of a shape say about it.
#pragma once

#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

/// Our own links draw a player's borders and joins in exactly this green, which tells them from clues.
inline constexpr std::string_view kPenColour = "#2E9E5B";

// These tell apart the variants of a shape in our own links.
inline constexpr std::string_view kGreyArrowColour = "#8A8A8B";
inline constexpr std::string_view kWideLineColour = "#9CC9F1";
inline constexpr std::string_view kThinLineColour = "#3D8BD5";
inline constexpr std::string_view kShaftColour = "#9B6BC5";
inline constexpr std::string_view kNumberFrameColour = "#606061";
/// The outline of the letter that marks a setter's own rule.
inline constexpr std::string_view kLetterColour = "#FEFEFD";

/// Whether it is white or clear.
bool isPaper(std::string_view colour);
bool isTransparent(std::string_view colour);
/// Whether the stroke is dark enough to be a given border.
bool isDark(const Stroke& stroke);
/// Setters use such shapes to widen the canvas.
bool isInvisible(const Figure& figure);

}  // namespace dueldoku::sudokupad
