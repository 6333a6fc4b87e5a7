// A line that holds several puzzles, as digits or as links.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dueldoku {

/// One puzzle of a line, with the ratings, regions or solution that go with it.
struct LinePart {
  /// How many characters stand before it.
  std::int64_t offset;
  std::string text;
};

/// Empty unless the line holds more than one puzzle. A grid that has all the digits of the puzzle before it
/// is that puzzle's solution or a player's position, and no puzzle of its own.
std::vector<LinePart> puzzlesSharing(std::string_view line);

}  // namespace dueldoku
