// The ASCII that people mean by the characters of word processors, forums and box drawing.
#pragma once

#include <string>
#include <string_view>

namespace dueldoku {

/// Stands for a character that looks like none of ASCII.
inline constexpr char kNoLookalike = '\x7F';

/// Spaces, dashes, dots, arrows and subscripts become their like, and a diamond "o". Of box drawing, thin
/// lines become "-" and "|", heavy ones "=" and "#", dashed ones "~" and ":", and junctions "+".
char lookalikeOf(char32_t code);

/// One byte for each character, so that an index is a column. Only "…" is three, as the dots that were typed.
std::string lookalikesOf(std::string_view text);

}  // namespace dueldoku
