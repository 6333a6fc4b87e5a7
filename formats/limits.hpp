// How much the readers take in. Each limit is far above real use, and keeps bad input from taking the
// machine.
#pragma once

#include <cstddef>

namespace dueldoku {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20U;

inline constexpr std::size_t kLongestLine = 4 * kMegabyte;
/// The text of one puzzle: a `.duel` record or a JSON object.
inline constexpr std::size_t kLargestRecord = 4 * kMegabyte;
/// The clues and marks of one puzzle.
inline constexpr std::size_t kMostFacts = 50'000;
/// The different sets of cells with a sum, in a puzzle that is to be explained or printed.
inline constexpr std::size_t kMostSums = 30'000;
/// What a link may decompress to, in UTF-16 units.
inline constexpr std::size_t kLargestDecompressed = 4 * kMegabyte;
/// An XML file, which is read whole.
inline constexpr std::size_t kLargestDocument = 16 * kMegabyte;
/// Brackets inside brackets, in JSON.
inline constexpr int kDeepestBrackets = 64;

}  // namespace dueldoku
