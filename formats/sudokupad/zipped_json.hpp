// SudokuPad's shorthand for JSON, which it calls zipped: short keys, few quotes and empty slots.
#pragma once

#include <string>
#include <string_view>

namespace dueldoku::sudokupad {

/// The JSON that the text stands for. Throws `InputError` if it is malformed or nested too deep.
std::string unzip(std::string_view text);

/// Follows the brackets of JSON, zipped or not, that comes a line at a time.
class BracketCounter {
 public:
  void add(std::string_view line);

  bool isClosed() const { return depth_ <= 0; }
  /// Throws `InputError` if they went deeper than the limit.
  void requireShallow() const;

 private:
  int depth_ = 0;
  int deepest_ = 0;
};

}  // namespace dueldoku::sudokupad
