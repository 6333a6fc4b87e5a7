// Reads puzzles one after another, in whichever form the text turns out to have.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku {

/// Holds one puzzle's text at a time, so a file may be of any length.
class PuzzleStream {
 public:
  /// `input` must outlive the stream. `name` is what errors call it.
  PuzzleStream(std::istream& input, std::string name, const ReadOptions& options = {});
  ~PuzzleStream();

  /// Nothing at the end. A puzzle that cannot be read is an entry with an error, and the next one follows it.
  /// Throws `InputError` if the input is no text, or holds no puzzle at all.
  std::optional<PuzzleEntry> next();

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
};

}  // namespace dueldoku
