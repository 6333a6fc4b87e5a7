#include "dueldoku/formats/plain_text.hpp"

#include <fmt/format.h>

#include <boost/nowide/utf/convert.hpp>
#include <cctype>
#include <iterator>

namespace dueldoku {
namespace {

namespace utf = boost::nowide::utf;

/// Unicode's pictures of the control characters start here.
constexpr char32_t kControlPictures = 0x2400;

/// Control characters, and the marks that reorder the text around them.
bool isUnprintable(char32_t code) {
  return (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

void appendUtf8(std::string& text, char32_t code) {
  utf::utf_traits<char>::encode(code, std::back_inserter(text));
}

char32_t takeUtf8(std::string_view& text) {
  const char* next = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool valid = code != utf::illegal && code != utf::incomplete;
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? code : kReplacementCharacter;
}

std::u16string asUtf16(std::string_view text) {
  return utf::convert_string<char16_t>(text.data(), text.data() + text.size());
}

std::string asUtf8(std::u16string_view units) {
  return utf::convert_string<char>(units.data(), units.data() + units.size());
}

bool isAscii(std::string_view text) {
  unsigned char bits = 0;
  for (const char each : text) bits |= static_cast<unsigned char>(each);
  return bits < 0x80;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    char32_t code = takeUtf8(text);
    if (code == '\n' || code == '\t') code = ' ';
    if (code < ' ') code += kControlPictures;
    appendUtf8(shown, isUnprintable(code) ? kReplacementCharacter : code);
  }
  return shown;
}

std::vector<std::string> printableLines(std::string_view text) {
  std::vector<std::string> lines;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = text.find('\n', start);
    lines.push_back(printable(text.substr(start, end - start)));
  }
  return lines;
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
