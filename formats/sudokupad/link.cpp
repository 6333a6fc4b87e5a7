#include "dueldoku/formats/sudokupad/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/lz_string.hpp"
#include "dueldoku/formats/text_decoder.hpp"

namespace dueldoku {
namespace {

/// What stands before the puzzle in a link. Of two that start alike, the longer must be tried first.
constexpr std::array<std::string_view, 4> kPrefixes{"fpuzzles", "fpuz", "scl", "ctc"};
/// An opening brace, compressed.
constexpr std::string_view kPackedStart = "N4";
/// A short id may start like a puzzle, but no puzzle is so short.
constexpr std::size_t kShortestPuzzle = 30;

/// What follows a prefix, if it is long enough to be a puzzle.
std::optional<std::string_view> afterPrefix(std::string_view id) {
  for (const std::string_view prefix : kPrefixes) {
    if (!id.starts_with(prefix)) continue;
    id.remove_prefix(prefix.size());
    break;
  }
  const bool packed =
      id.starts_with(kPackedStart) || id.starts_with('{') || id.starts_with("%7B") || id.starts_with("%7b");
  return packed && id.size() >= kShortestPuzzle ? std::optional(id) : std::nullopt;
}

/// The part of a link that is the puzzle, with whatever follows it.
std::optional<std::string_view> payloadOf(std::string_view link) {
  constexpr std::size_t kLongestAddress = 200;
  for (std::size_t at = 0; at < std::min(link.size(), kLongestAddress); ++at) {
    if (at > 0 && !isOneOf(link[at - 1], "/=")) continue;
    if (const std::optional<std::string_view> payload = afterPrefix(link.substr(at))) return payload;
  }
  return std::nullopt;
}

bool isAtPuzzleSite(std::string_view link) {
  const std::string start = lowerCase(link.substr(0, link.find_first_of("?# ")));
  return holds(start, "sudokupad.") || holds(start, "crackingthecryptic.com") ||
         holds(start, "f-puzzles.com");
}

bool isPenpa(std::string_view link) {
  return holds(link, "penpa-edit") || holds(link, "m=edit&p=") || holds(link, "m=solve&p=");
}

[[noreturn]] void refuse(std::string_view link) {
  if (isPenpa(link)) {
    throw InputError(
        "it is a Penpa+ link, which cannot be read; convert it to a SudokuPad link with "
        "sudokupad-penpa-import, or type the puzzle as a text grid");
  }
  if (isAtPuzzleSite(link) && holds(link, "/scf"))
    throw InputError(
        "it is a link in SudokuPad's compact \"scf\" form, which cannot be read; paste the digits instead");
  if (isAtPuzzleSite(link)) {
    throw InputError(
        fmt::format("{} is a short link: the puzzle is on the site's server, and dueldoku works offline; "
                    "use the long link that the setter's editor exports, or type the puzzle as a text grid",
                    inQuotes(link)));
  }
  throw InputError(
      fmt::format("{} is no SudokuPad or f-puzzles link, and dueldoku works offline; open it, and use the "
                  "long link that it leads to or paste the digits",
                  inQuotes(link)));
}

/// Some sites take "//" in a link for a slip, and make it "/". This doubles each slash in turn, until the
/// link can be decompressed.
std::optional<std::string> withSlashRestored(const std::string& packed) {
  // These two bound the work of trying each slash.
  constexpr std::size_t kLongestPacked = 20'000;
  constexpr std::size_t kLargestUnpacked = 200'000;
  constexpr int kMostTries = 400;
  std::size_t at = packed.size() <= kLongestPacked ? packed.find('/') : std::string::npos;
  for (int tries = 0; at != std::string::npos && tries < kMostTries; ++tries, at = packed.find('/', at + 1)) {
    try {
      std::optional<std::string> text =
          sudokupad::decompress(packed.substr(0, at + 1) + packed.substr(at), kLargestUnpacked);
      if (text && text->ends_with('}')) return text;
    } catch (const InputError&) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    const bool escape = text[at] == '%' && at + 2 < text.size() &&
                        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += escape ? static_cast<char>(byte) : text[at];
    if (escape) at += 2;
  }
  return decoded;
}

std::optional<std::string_view> findLink(std::string_view line) {
  if (!line.starts_with('{') && afterPrefix(line)) return line;
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  if (holds(first, "/") &&
      (holds(first, "://") || first.starts_with("www.") || isAtPuzzleSite(first) || isPenpa(first))) {
    // In a table or in brackets the link starts later.
    const std::size_t scheme = first.find("http");
    if (scheme == std::string_view::npos || scheme <= 1 || payloadOf(line.substr(scheme)))
      return line.substr(scheme == std::string_view::npos ? 0 : scheme);
  }
  const std::size_t start = line.find("http");
  if (start != std::string_view::npos && payloadOf(line.substr(start))) return line.substr(start);
  return std::nullopt;
}

bool linksToDrawing(std::string_view link) { return payloadOf(link).has_value(); }

std::string unpackLink(std::string_view link) {
  const std::optional<std::string_view> payload = isPenpa(link) ? std::nullopt : payloadOf(link);
  if (!payload) refuse(link);
  std::string packed = percentDecoded(*payload);
  if (packed.starts_with('{')) return decodeText(packed.substr(0, packed.rfind('}') + 1), "the link");
  // A link that passes through a second site is encoded twice.
  packed = percentDecoded(packed);
  std::replace(packed.begin(), packed.end(), ' ', '+');
  std::optional<std::string> text = sudokupad::decompress(packed, kLargestDecompressed);
  if (!text || !trimmed(*text).ends_with('}')) text = withSlashRestored(packed);
  if (!text) throw InputError("the link is damaged or cut short; copy it again, whole and on one line");
  return *text;
}

}  // namespace dueldoku
