// Tells by its content which form of puzzle starts at a line.
#pragma once

#include <cstddef>

#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

enum class Form {
  /// A blank line, a comment, or a line that only parts or frames.
  Gap,
  /// A heading or other prose. The lines that name a record's title, author or source are too, until more of
  /// the record follows.
  Words,
  Record,
  TypedGrid,
  Link,
  Json,
  Xml,
  TableHeader,
  DigitLine,
  /// Rows of cells, though perhaps not the right number.
  DigitGrid,
  /// It was meant for a line of digits, or is no text.
  BadLine,
};

/// Whether the line is a comment, or what a forum or a spreadsheet puts round a text.
bool isWrapping(const SourceLine& line);

/// The line that far ahead must exist. `inList` says that the last puzzle was a line of digits.
Form formAt(LineSource& lines, std::size_t ahead, bool inList);

}  // namespace dueldoku
