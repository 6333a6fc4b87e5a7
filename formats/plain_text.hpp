// Small tools for UTF-8 text: its characters, its words, and a form of it that is safe to print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dueldoku {

/// Unicode's sign for a character that could not be read.
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Takes one character off the front of a text that is not empty. An invalid byte gives the replacement
/// character.
char32_t takeUtf8(std::string_view& text);
void appendUtf8(std::string& text, char32_t code);
std::u16string asUtf16(std::string_view text);
std::string asUtf8(std::u16string_view units);

bool isAscii(std::string_view text);

/// The text as valid UTF-8 on one line, with each control character replaced by a visible sign.
std::string printable(std::string_view text);

/// The same for each of the text's lines, which stay apart.
std::vector<std::string> printableLines(std::string_view text);

/// In terminal columns, of which a wide character takes two.
int widthOf(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
/// The pieces between the `separators`, without the empty ones.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators = " \t");

inline bool isDigit(char each) { return each >= '0' && each <= '9'; }
inline bool isLetter(char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); }
inline bool isOneOf(char each, std::string_view these) { return these.find(each) != std::string_view::npos; }
inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool holdsAnyOf(std::string_view text, std::string_view these) {
  return text.find_first_of(these) != std::string_view::npos;
}
inline bool holdsOnly(std::string_view text, std::string_view these) {
  return text.find_first_not_of(these) == std::string_view::npos;
}

}  // namespace dueldoku
