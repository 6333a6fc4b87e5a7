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

/// For each place in a `WrittenOrder`.
inline constexpr unsigned kOrderBits = 4;

}  // namespace dueldoku
