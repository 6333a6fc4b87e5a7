// The XML collections of OpenSudoku.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

struct OpenSudoku {
  struct Game {
    std::int64_t line = 0;
    /// A line of digits.
    std::string data;
  };

  std::string name;
  std::string author;
  std::string source;
  std::vector<Game> games;
};

bool startsXml(std::string_view line);

/// Takes all the lines that are left. Throws `PlacedError` if they are no such collection.
OpenSudoku takeOpenSudoku(LineSource& lines);

}  // namespace dueldoku
