// The lines of a stream as UTF-8, a few at a time.
#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <string>
#include <string_view>

#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {

struct SourceLine {
  enum class Fault { None, TooLong, Binary };

  std::int64_t number = 0;
  /// Empty if the line has a fault.
  std::string text{};
  Fault fault = Fault::None;

  std::string_view content() const { return trimmed(text); }
  bool isBlank() const { return fault == Fault::None && content().empty(); }
  bool isComment() const { return content().starts_with('#'); }
  /// A line of "---", which stands between puzzles.
  bool isSeparator() const;
  /// Throws `InputError` if the line has a fault.
  void requireSound() const;
};

/// Takes the encodings and line ends that `decodeText` takes.
class LineSource {
 public:
  /// `name` is what errors call the stream.
  LineSource(std::istream& input, std::string name);

  const std::string& name() const { return name_; }
  /// A line that is yet to be taken, or null past the end. It stays valid until it is taken.
  const SourceLine* peek(std::size_t ahead = 0);
  /// The line that `peek()` has shown.
  SourceLine take();

 private:
  enum class Encoding { Unknown, Bytes, Utf16Little, Utf16Big };

  bool readChunk();
  void findEncoding();
  bool refill();
  bool readLine();
  bool skipRestOfLine();

  std::streambuf& input_;
  std::string name_;
  Encoding encoding_ = Encoding::Unknown;
  /// As read, and not yet in `buffer_`.
  std::string raw_;
  std::string buffer_;
  /// What is left of `buffer_`.
  std::string_view rest_;
  bool afterReturn_ = false;
  /// A faulty line is reported at once, as it may never end.
  bool insideFaultyLine_ = false;
  bool ended_ = false;
  std::int64_t linesRead_ = 0;
  std::deque<SourceLine> ahead_;
};

}  // namespace dueldoku
