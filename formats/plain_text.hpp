// Bytes from a file to clean UTF-8, and users' words to text that no terminal acts on.
#pragma once

#include <string>
#include <string_view>

namespace dueldoku {

/// Reads UTF-8 or UTF-16 by its byte order mark, and takes bytes that are not UTF-8 as Latin-1.
/// Every kind of line end becomes "\n". Throws `InputError` for binary data, calling it `name`.
std::string decodeText(std::string_view bytes, const std::string& name);

bool isAscii(std::string_view text);
/// UTF-8 without byte order marks, taking the bytes that are not UTF-8 as Latin-1.
std::string asUtf8(std::string_view bytes);
/// As UTF-8. Leaves in `bytes` a last character that has not arrived whole.
std::string takeWholeUtf16(std::string& bytes, bool bigEndian);

/// The text as valid UTF-8 on one line, with each control character replaced by a visible sign.
std::string printable(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);

}  // namespace dueldoku
