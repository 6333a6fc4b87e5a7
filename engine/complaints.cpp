#include "dueldoku/engine/complaints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace dueldoku {
namespace {

constexpr std::size_t kLongestQuote = 60;

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at <= b.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string inQuotes(std::string_view text) {
  std::size_t length = std::min(text.size(), kLongestQuote);
  // Never cut a UTF-8 character in two.
  while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
    --length;
  }
  return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "..." : "");
}

std::string unknownName(std::string_view what, std::string_view name, const std::vector<std::string>& known) {
  const std::string_view start = name.substr(0, kLongestQuote);
  const auto nearest = std::min_element(known.begin(), known.end(), [&](const auto& a, const auto& b) {
    return editDistance(start, a) < editDistance(start, b);
  });
  const std::string message = fmt::format("unknown {} {}", what, inQuotes(name));
  return nearest == known.end() ? message : fmt::format("{}; did you mean \"{}\"?", message, *nearest);
}

}  // namespace dueldoku
