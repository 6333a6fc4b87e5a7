// The lines of a stream as UTF-8, a few at a time.
#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/text_decoder.hpp"

namespace dueldoku {

/// Both count from 1, and the column counts characters. It is 0 where the whole line is meant.
struct Place {
  std::int64_t line = 0;
  std::int64_t column = 0;
};

/// As in "FILE:LINE:COLUMN: words".
std::string saidAt(std::string_view name, Place place, std::string_view words);

/// An error with its place in a file. Its message gives only the cause, and `saidAt` adds the place.
class PlacedError : public InputError {
 public:
  PlacedError(Place where, const std::string& cause) : InputError(cause), place(where) {}

  Place place;
};

/// Calls `read`, and gives the place to any `InputError` from it that has none.
template <class Read>
auto readAt(Place place, const Read& read) {
  try {
    return read();
  } catch (const PlacedError&) {
    throw;
  } catch (const InputError& error) {
    throw PlacedError(place, error.what());
  }
}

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
  /// Where `part`, a view into `text`, starts.
  Place placeOf(std::string_view part) const;
  /// Throws `PlacedError` if the line has a fault.
  void requireSound() const;
};

/// A line may end in LF, CR LF or CR.
class LineSource {
 public:
  /// `name` is what errors call the stream.
  LineSource(std::istream& input, std::string name);

  const std::string& name() const { return name_; }
  /// A line that is yet to be taken, or null past the end. It stays valid until it is taken.
  const SourceLine* peek(std::size_t ahead = 0);
  /// The line that `peek()` has shown.
  SourceLine take();
  void skip(std::size_t count);
  /// From now on, the comments among the lines that are taken or skipped are added to `comments`.
  void keepCommentsIn(std::vector<std::string>& comments) { comments_ = &comments; }
  /// As `peek`, after moving `ahead` past blank lines and comments. Null also if there are very many of
  /// those.
  const SourceLine* peekContent(std::size_t& ahead);

 private:
  /// Reads more of the stream, which may give no text yet. Returns false once the stream has ended.
  bool refill();
  bool readLine();
  bool skipRestOfLine();

  std::streambuf& input_;
  std::string name_;
  TextDecoder decoder_;
  std::string buffer_;
  /// What is left of `buffer_`.
  std::string_view rest_;
  bool afterReturn_ = false;
  /// A line with a fault is handed out before its end is found, since it may have none. The rest of it is
  /// skipped when the next line is wanted.
  bool insideFaultyLine_ = false;
  bool ended_ = false;
  std::int64_t linesRead_ = 0;
  std::deque<SourceLine> ahead_;
  std::vector<std::string>* comments_ = nullptr;
};

}  // namespace dueldoku
