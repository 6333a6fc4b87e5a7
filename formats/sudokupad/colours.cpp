#include "dueldoku/formats/sudokupad/colours.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

struct Colour {
  /// Of red, green and blue, from 0 to 255.
  int darkest;
  int brightest;
  bool clear = false;
};

std::optional<Colour> colourOf(std::string_view name) {
  const std::string lower = lowerCase(trimmed(name));
  if (lower.empty() || lower == "none" || lower == "transparent") return Colour{255, 255, true};
  if (lower == "black" || lower == "white") return lower == "black" ? Colour{0, 0} : Colour{255, 255};
  const std::size_t width = lower.size() <= 5 ? 1 : 2;
  std::vector<int> parts;
  for (std::size_t at = 1; at + width <= lower.size() && lower.size() <= 9; at += width) {
    std::from_chars(lower.data() + at, lower.data() + at + width, parts.emplace_back(), 16);
    if (width == 1) parts.back() *= 17;
  }
  if (!lower.starts_with('#') || parts.size() < 3) return std::nullopt;
  return Colour{std::min({parts[0], parts[1], parts[2]}), std::max({parts[0], parts[1], parts[2]}),
                parts.size() > 3 && parts[3] == 0};
}

}  // namespace

bool isTransparent(std::string_view colour) {
  const std::optional<Colour> known = colourOf(colour);
  return !colour.empty() && known && known->clear;
}

bool isDark(const Stroke& stroke) {
  constexpr int kBrightestDark = 0x60;
  const std::optional<Colour> colour = colourOf(stroke.colour);
  return stroke.colour.empty() || (colour && !colour->clear && colour->brightest <= kBrightestDark);
}

bool isPaper(std::string_view colour) {
  const std::optional<Colour> known = colourOf(colour);
  return known && (known->clear || known->darkest == 255);
}

bool isInvisible(const Figure& figure) {
  return figure.text.empty() && isPaper(figure.fill) && isPaper(figure.outline);
}

}  // namespace dueldoku::sudokupad
