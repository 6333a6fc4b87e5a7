// Bytes from a file to clean UTF-8, and users' words to text that no terminal acts on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dueldoku {

/// Reads UTF-8 or UTF-16 by its byte order mark, and takes bytes that are not UTF-8 as Latin-1.
/// Every kind of line end becomes "\n". Throws `InputError` for binary data, calling it `name`.
std::string decodeText(std::string_view bytes, const std::string& name);

/// Takes one character off the front, which must be there: UTF-8 if it is that, or else one byte of Latin-1.
char32_t takeUtf8(std::string_view& bytes);
void appendUtf8(std::string& text, char32_t code);
std::u16string asUtf16(std::string_view text);
std::string asUtf8(std::u16string_view units);

bool isAscii(std::string_view text);
/// UTF-8 without byte order marks, taking the bytes that are not UTF-8 as Latin-1.
std::string asUtf8(std::string_view bytes);
/// As UTF-8. Leaves in `bytes` a last character that has not arrived whole.
std::string takeWholeUtf16(std::string& bytes, bool bigEndian);

/// The text as valid UTF-8 on one line, with each control character replaced by a visible sign.
std::string printable(std::string_view text);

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
