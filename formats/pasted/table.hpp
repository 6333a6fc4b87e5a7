// CSV, or a table with tabs or semicolons, whose header names a column of puzzles.
#pragma once

#include <optional>
#include <string>

#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

class Table {
 public:
  struct Row {
    Place place;
    /// With a jigsaw's regions after it, if they have a column.
    std::string puzzle{};
    std::string title{};
    /// Whether it has text in a column that is not read.
    bool partlyRead = false;
  };

  /// Nothing unless the line is such a header.
  static std::optional<Table> headedBy(const SourceLine& line);

  /// Whether the line is a row that opens with a title such as "#12", and so only looks like a comment.
  bool hasNumberedTitle(const SourceLine& line) const;

  /// Takes the lines of one row, which are several if a field in quotes has line ends. Nothing if all its
  /// fields are empty, or it repeats the header. Throws `PlacedError` if it has no puzzle.
  std::optional<Row> takeRow(LineSource& lines) const;

 private:
  char delimiter_ = ',';
  std::string header_;
  std::size_t puzzleColumn_ = 0;
  std::optional<std::size_t> titleColumn_;
  std::optional<std::size_t> regionsColumn_;
};

}  // namespace dueldoku
