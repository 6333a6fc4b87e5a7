// Words for an `InputError`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/input_error.hpp"

namespace dueldoku {

/// A user's words in quotes for a message, cut short if they are long.
std::string inQuotes(std::string_view text);

/// As in: unknown key "arows"; did you mean "arrows"?
std::string unknownName(std::string_view what, std::string_view name, const std::vector<std::string>& known);

}  // namespace dueldoku
