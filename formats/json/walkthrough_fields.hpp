// What the writer and the reader of JSON walkthroughs must agree on.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dueldoku {

/// In the order of `Mark::Role`.
inline constexpr std::array<std::string_view, 7> kRoleNames{"focus",   "area",        "run",      "other-run",
                                                            "blocked", "strong-link", "weak-link"};

/// FNV-1a. Saved beside a step's brief form, it shows whether an author has since reworded the text.
constexpr std::uint32_t checksumOf(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char each : text) hash = (hash ^ static_cast<unsigned char>(each)) * 16777619U;
  return hash;
}

}  // namespace dueldoku
