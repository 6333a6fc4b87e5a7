// The words that come before a puzzle: its heading, or the start of its record.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/formats/line_source.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku {

class Preamble {
 public:
  bool empty() const { return lines_.empty(); }
  /// Whether a line has a key of a record.
  bool hasKey() const { return hasKey_; }

  /// Of very many lines only the first are kept.
  void add(SourceLine line);
  /// Keeps what the comments of an .sdk file say of its puzzle.
  void addComment(std::string_view comment);

  std::vector<SourceLine> takeLines();
  /// Gives a pasted puzzle the title, author and source that are stated, and a note of the words that are not
  /// used. With `headed`, a single line of words is the title.
  void handTo(PuzzleEntry& entry, const std::string& fileName, bool headed);

 private:
  std::vector<SourceLine> lines_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
  bool hasKey_ = false;
  std::string author_;
  std::string source_;
};

}  // namespace dueldoku
