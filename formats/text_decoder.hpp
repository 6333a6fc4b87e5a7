// The one place where bytes become text. Every reader takes its input through it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dueldoku {

/// Turns the bytes of a stream into UTF-8 without byte order marks, piece by piece. It reads UTF-16, UTF-8,
/// and Windows-1252, which includes the letters of Latin-1.
class TextDecoder {
 public:
  /// The text of these bytes. A character that has not arrived whole is kept for the next call.
  std::string add(std::string_view bytes);
  /// The text of what was kept. Throws `InputError`, calling the stream `name`, if it ends in the middle of a
  /// UTF-16 character.
  std::string finish(const std::string& name);

 private:
  std::string decodeKept(bool atEnd);

  /// Its name for iconv, once enough bytes have come to tell.
  std::optional<std::string_view> encoding_;
  std::string kept_;
};

/// A whole file as text, with "\n" for each kind of line end. Throws `InputError`, calling the file `name`,
/// if it is binary data.
std::string decodeText(std::string_view bytes, const std::string& name);

}  // namespace dueldoku
