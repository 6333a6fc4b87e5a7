// Takes the lines of one puzzle, whose form is known, and reads them.
#pragma once

#include <vector>

#include "dueldoku/formats/line_source.hpp"
#include "dueldoku/formats/pasted/shared_line.hpp"
#include "dueldoku/formats/pasted/table.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku {

/// A fault is the entry's error, and the lines of the faulty puzzle are taken all the same.
class EntryReader {
 public:
  EntryReader(LineSource& lines, ReadOptions options) : lines_(lines), options_(std::move(options)) {}

  /// Up to a separator. `start` is the lines of it that are taken already.
  PuzzleEntry record(std::vector<SourceLine> start);
  /// With the keys that follow it, if any do.
  PuzzleEntry typedGrid();
  PuzzleEntry json();
  PuzzleEntry digitGrid();
  /// A line of digits or a link. If it holds several puzzles, this gives the first and `nextOnLine` the
  /// others, as also after `row` and `field`.
  PuzzleEntry line();
  /// Nothing, with no line taken, unless the next one is plainly a sound line of digits.
  std::optional<PuzzleEntry> quickLine();
  std::optional<PuzzleEntry> row(const Table& table);
  /// A line of digits or a link that is a field of a table or an attribute.
  PuzzleEntry field(Place place, const std::string& text);
  std::optional<PuzzleEntry> nextOnLine();

 private:
  template <class Read>
  PuzzleEntry guarded(Place place, const Read& read) const;
  void readDrawing(std::string_view text, Place place, PuzzleEntry& entry) const;
  void readLine(const SourceLine& line, std::int64_t column, PuzzleEntry& entry) const;
  PuzzleEntry firstOnLine(const SourceLine& line, std::int64_t column);

  LineSource& lines_;
  ReadOptions options_;
  /// The puzzles that share a line, of which `partsRead_` are read. It starts at `partsPlace_`.
  std::vector<LinePart> parts_;
  std::size_t partsRead_ = 0;
  Place partsPlace_;
};

}  // namespace dueldoku
