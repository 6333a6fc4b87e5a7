// The JSON walkthrough: one object a line. docs/formats.md describes the fields.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

inline constexpr int kWalkthroughFormat = 1;

/// One line, without its line end. `code` is the solution code, if one was asked for.
std::string writeWalkthrough(const Walkthrough& walk, const std::string& code = {});
/// The same without the puzzle and the steps, and with only these of the `kRatingFields`.
std::string writeRating(const Walkthrough& walk, const std::vector<std::string>& fields);
/// The result of a puzzle that could not be read.
std::string writeError(const std::string& title, const std::string& error);

/// One walkthrough of a file, or why it cannot be read.
struct WalkthroughEntry {
  std::string title;
  std::optional<Walkthrough> walk{};
  std::string error{};
};

/// Objects may be spread over lines, as an author's editor leaves them. Throws `InputError` if there is none.
std::vector<WalkthroughEntry> readWalkthroughs(std::string_view bytes, const std::string& name);

}  // namespace dueldoku
