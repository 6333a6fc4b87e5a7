// What the reader and the writer of facts agree on.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

/// Longer operators first, so that each is matched whole.
inline constexpr std::array<std::pair<std::string_view, Fact::Kind>, 6> kRelations{
    {{"!<>", Fact::Kind::NoTie},
     {"<>", Fact::Kind::Tie},
     {">", Fact::Kind::Beats},
     {"<", Fact::Kind::Beats},
     {"~", Fact::Kind::Joined},
     {"|", Fact::Kind::Separate}}};

/// In the order of `Direction`.
inline constexpr std::array<std::string_view, 4> kRunDirections{"W", "E", "N", "S"};

/// The values that a fact of the kind Digit, Sum, RunLength or RunTotal may list.
inline Values listableValues(Fact::Kind kind, const Grid& grid) {
  if (kind == Fact::Kind::Sum) return Values::between(0, kTotalLimit - 1);
  return kind == Fact::Kind::RunTotal ? Values::between(1, grid.houseTotal()) : grid.digits();
}

inline Points listablePoints(const Grid& grid) { return Points::between(-grid.size(), grid.size()); }

/// For each place in a `WrittenOrder`.
inline constexpr unsigned kOrderBits = 4;

}  // namespace dueldoku
