// The error for anything a user gave that cannot be read: a file, a fact or an option.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace dueldoku {

class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A user's words in quotes for a message, cut short if they are long.
std::string inQuotes(std::string_view text);

/// As in: unknown key "arows"; did you mean "arrows"?
std::string unknownName(std::string_view what, std::string_view name, const std::vector<std::string>& known);

}  // namespace dueldoku
