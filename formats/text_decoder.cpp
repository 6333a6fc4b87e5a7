// iconv does all the converting, but it must be told the encoding, and a text file does not name its own.
// Libraries that guess it from the frequency of letters have too little to go on in a puzzle file, which is
// nearly all digits: uchardet reads the title "Città" as "Cittą". So the choice follows two fixed rules,
// which give the same text on every machine: `encodingOf`, and that a byte which is no UTF-8 is Windows-1252.
#include "dueldoku/formats/text_decoder.hpp"

#include <iconv.h>

#include <array>
#include <bit>
#include <boost/algorithm/string/replace.hpp>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

constexpr std::string_view kUtf8 = "UTF-8";
/// How many bytes `encodingOf` looks at.
constexpr std::size_t kOpeningBytes = 4;

/// UTF-16 opens with a byte order mark, or else with ASCII characters, each of which has one zero byte.
std::string_view encodingOf(std::string_view opening) {
  std::string zeros;
  for (const char byte : opening.substr(0, kOpeningBytes)) zeros += byte == '\0' ? '0' : 'x';
  if (opening.starts_with("\xFF\xFE") || zeros == "x0x0") return "UTF-16LE";
  if (opening.starts_with("\xFE\xFF") || zeros == "0x0x") return "UTF-16BE";
  return kUtf8;
}

class Iconv {
 public:
  enum class Stop { AtEnd, AtPartOfCharacter, AtInvalidByte };

  explicit Iconv(std::string_view encoding)
      : handle_(iconv_open(std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE",
                           std::string(encoding).c_str())) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw std::system_error(errno, std::generic_category(), "iconv cannot read " + std::string(encoding));
  }
  Iconv(const Iconv&) = delete;
  Iconv& operator=(const Iconv&) = delete;
  ~Iconv() { iconv_close(handle_); }

  /// Takes characters off the front of `bytes`, for as long as they are valid, and appends them to `text`.
  Stop convert(std::string_view& bytes, std::string& text) {
    constexpr char32_t kByteOrderMark = 0xFEFF;
    int error = E2BIG;
    while (error == E2BIG) {
      // iconv does not write to its input, though its signature would let it.
      char* input = const_cast<char*>(bytes.data());
      std::size_t unread = bytes.size();
      char* output = reinterpret_cast<char*>(codes_.data());
      std::size_t room = sizeof(codes_);
      error = iconv(handle_, &input, &unread, &output, &room) == static_cast<std::size_t>(-1) ? errno : 0;
      bytes.remove_prefix(bytes.size() - unread);
      for (const char32_t code :
           std::u32string_view(codes_.data(), codes_.size() - room / sizeof(char32_t))) {
        // Files that were joined end to end have such marks in the middle too.
        if (code != kByteOrderMark) appendUtf8(text, code);
      }
    }
    if (error == 0) return Stop::AtEnd;
    return error == EINVAL ? Stop::AtPartOfCharacter : Stop::AtInvalidByte;
  }

 private:
  iconv_t handle_;
  std::array<char32_t, 2048> codes_{};
};

}  // namespace

std::string TextDecoder::add(std::string_view bytes) {
  kept_.append(bytes);
  return encoding_ || kept_.size() >= kOpeningBytes ? decodeKept(false) : "";
}

std::string TextDecoder::finish(const std::string& name) {
  std::string text = decodeKept(true);
  if (!kept_.empty()) throw InputError(name + ": the UTF-16 text is cut short");
  return text;
}

std::string TextDecoder::decodeKept(bool atEnd) {
  const std::string_view encoding = encoding_.emplace(encoding_.value_or(encodingOf(kept_)));
  const bool utf8 = encoding == kUtf8;
  // A list of a million puzzles is ASCII, and needs no converting.
  if (utf8 && isAscii(kept_)) return std::exchange(kept_, {});
  Iconv unicode(encoding);
  Iconv windows("CP1252");
  std::string text;
  std::string_view rest = kept_;
  for (Iconv::Stop stop{}; (stop = unicode.convert(rest, text)) != Iconv::Stop::AtEnd;) {
    if (stop == Iconv::Stop::AtPartOfCharacter && !(atEnd && utf8)) break;
    std::string_view byte = rest.substr(0, 1);
    if (!utf8 || windows.convert(byte, text) != Iconv::Stop::AtEnd) appendUtf8(text, kReplacementCharacter);
    rest.remove_prefix(utf8 ? 1 : sizeof(char16_t));
  }
  kept_.erase(0, kept_.size() - rest.size());
  return text;
}

std::string decodeText(std::string_view bytes, const std::string& name) {
  TextDecoder decoder;
  std::string text = decoder.add(bytes);
  text += decoder.finish(name);
  if (text.find('\0') != std::string::npos)
    throw InputError(name + ": it holds a NUL byte, so it is binary data, not text");
  boost::replace_all(text, "\r\n", "\n");
  boost::replace_all(text, "\r", "\n");
  return text;
}

}  // namespace dueldoku
