#include "dueldoku/formats/plain_text.hpp"

#include <cctype>

#include <fmt/format.h>
#include "dueldoku/engine/input_error.hpp"

namespace dueldoku {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kByteOrderMark = 0xFEFF;
/// Unicode's pictures of the control characters start here.
constexpr char32_t kControlPictures = 0x2400;

bool isSurrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

char32_t takeUtf16(std::string_view& bytes, bool bigEndian) {
  const auto takeUnit = [&]() -> char32_t {
    if (bytes.size() < 2) return kReplacement;
    const char32_t high = static_cast<unsigned char>(bytes[bigEndian ? 0 : 1]);
    const char32_t low = static_cast<unsigned char>(bytes[bigEndian ? 1 : 0]);
    bytes.remove_prefix(2);
    return high << 8U | low;
  };
  const char32_t first = takeUnit();
  if (!isSurrogate(first)) return first;
  const char32_t second = first < 0xDC00 ? takeUnit() : 0;
  return second >= 0xDC00 && second <= 0xDFFF ? 0x10000 + ((first & 0x3FFU) << 10U | (second & 0x3FFU))
                                              : kReplacement;
}

/// Control characters, and the marks that reorder the text around them.
bool isUnprintable(char32_t code) {
  return (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

void appendUtf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  text.push_back(static_cast<char>((0xFF80U >> following) | (code >> (6 * following))));
  for (unsigned left = following; left-- > 0;)
    text.push_back(static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU)));
}

char32_t takeUtf8(std::string_view& bytes) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  const unsigned lead = byte(0);
  const std::size_t following =
      (lead >= 0xC2 ? 1U : 0U) + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  char32_t code = lead & (0x3FU >> following);
  bool valid = following > 0 && following < bytes.size() && lead <= 0xF4;
  for (std::size_t index = 1; valid && index <= following; ++index) {
    valid = (byte(index) & 0xC0U) == 0x80U;
    code = code << 6U | (byte(index) & 0x3FU);
  }
  const bool overlong = (following == 2 && code < 0x800) || (following == 3 && code < 0x10000);
  valid = valid && !overlong && !isSurrogate(code) && code <= 0x10FFFF;
  bytes.remove_prefix(valid ? following + 1 : 1);
  return valid ? code : lead;
}

std::u16string asUtf16(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const char32_t code = takeUtf8(text);
    if (code >= 0x10000) units.push_back(static_cast<char16_t>(0xD800 + ((code - 0x10000) >> 10U)));
    units.push_back(static_cast<char16_t>(code >= 0x10000 ? 0xDC00 + (code & 0x3FFU) : code));
  }
  return units;
}

std::string asUtf8(std::u16string_view units) {
  std::string bytes;
  for (const char16_t unit : units)
    bytes.append({static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)});
  return takeWholeUtf16(bytes, true);
}

std::string decodeText(std::string_view bytes, const std::string& name) {
  const bool bigEndian = bytes.starts_with("\xFE\xFF");
  const bool utf16 = bigEndian || bytes.starts_with("\xFF\xFE");
  if (utf16 && bytes.size() % 2 != 0) throw InputError(name + ": the UTF-16 text is cut short");
  std::string text;
  text.reserve(bytes.size());
  for (char32_t previous = 0; !bytes.empty();) {
    const char32_t code = utf16 ? takeUtf16(bytes, bigEndian) : takeUtf8(bytes);
    if (code == 0)
      throw InputError(name +
                       ": it holds a NUL byte, so it is binary data or UTF-16 without a byte order mark");
    if (code != kByteOrderMark && (code != '\n' || previous != '\r'))
      appendUtf8(text, code == '\r' ? '\n' : code);
    previous = code;
  }
  return text;
}

bool isAscii(std::string_view text) {
  unsigned char bits = 0;
  for (const char each : text) bits |= static_cast<unsigned char>(each);
  return bits < 0x80;
}

std::string asUtf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    if (const char32_t code = takeUtf8(bytes); code != kByteOrderMark) appendUtf8(text, code);
  }
  return text;
}

std::string takeWholeUtf16(std::string& bytes, bool bigEndian) {
  std::string text;
  std::string_view rest = bytes;
  const auto startsPair = [&] {
    return (static_cast<unsigned char>(rest[bigEndian ? 0 : 1]) & 0xFCU) == 0xD8U;
  };
  while (rest.size() >= 4 || (rest.size() >= 2 && !startsPair()))
    appendUtf8(text, takeUtf16(rest, bigEndian));
  bytes.erase(0, bytes.size() - rest.size());
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    char32_t code = takeUtf8(text);
    if (code == '\n' || code == '\t') code = ' ';
    if (code < ' ') code += kControlPictures;
    appendUtf8(shown, isUnprintable(code) ? kReplacement : code);
  }
  return shown;
}

int widthOf(std::string_view text) {
  if (isAscii(text)) return static_cast<int>(text.size());
  // fmt pads by columns, and no character has more of those than bytes.
  return static_cast<int>(2 * text.size() - fmt::formatted_size("{:{}}", text, text.size()));
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n\f\v";
  const std::size_t first = text.find_first_not_of(kSpace);
  return first == std::string_view::npos ? std::string_view()
                                         : text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& each : lower) each = static_cast<char>(std::tolower(static_cast<unsigned char>(each)));
  return lower;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t end = 0, start = 0;
       (start = text.find_first_not_of(separators, end)) != std::string_view::npos;) {
    end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
  }
  return words;
}

}  // namespace dueldoku
