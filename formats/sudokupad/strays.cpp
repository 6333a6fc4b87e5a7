#include "dueldoku/formats/sudokupad/strays.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku::sudokupad {
namespace {

constexpr std::size_t kMostSettings = 30;
constexpr std::size_t kMostSentences = 4;
/// Enough of a sentence to tell which rule it is.
constexpr int kLongestRule = 120;

void appendFirst(std::vector<std::string>& parts, const std::vector<std::string>& all, std::size_t most,
                 std::string_view more) {
  parts.insert(parts.end(), all.begin(),
               all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most)));
  if (all.size() > most) parts.push_back(counted(all.size() - most, more));
}

}  // namespace

void Strays::addRule(const std::string& sentence) {
  std::string start;
  std::string_view rest = sentence;
  for (int length = 0; length < kLongestRule && !rest.empty(); ++length) appendUtf8(start, takeUtf8(rest));
  rules_.push_back(fmt::format("the rule \"{}{}\"", printable(start), rest.empty() ? "" : "..."));
}

void Strays::add(std::string what) { others_.push_back(std::move(what)); }

void Strays::addShape(const std::string& kind, const std::string& detail) {
  const auto known =
      std::find_if(shapes_.begin(), shapes_.end(), [&](const Shapes& each) { return each.kind == kind; });
  if (known == shapes_.end()) return shapes_.push_back({kind, detail, 1});
  ++known->count;
}

std::string Strays::text() const {
  std::vector<std::string> parts;
  appendFirst(parts, others_, kMostSettings, "more setting");
  appendFirst(parts, rules_, kMostSentences, "more sentence");
  for (const Shapes& each : shapes_)
    parts.push_back(fmt::format("{}{} {}", counted(each.count, each.kind),
                                each.count > 1 ? ", the first" : "", each.firstDetail));
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace dueldoku::sudokupad
