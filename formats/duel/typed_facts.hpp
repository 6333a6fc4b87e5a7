// Splits a list of facts as people type it: with commas, spaces round operators, and wrapped over lines.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

/// A piece of one line.
struct Excerpt {
  Place place;
  std::string_view text;
};

struct TypedFact {
  Place place;
  /// Without spaces, and with ASCII for the signs that have it: ready for `readFact`.
  std::string text;
};

/// Throws `PlacedError` if there are more than `most`.
std::vector<TypedFact> splitFacts(std::span<const Excerpt> lines, std::size_t most);

}  // namespace dueldoku
