// Results that must wait for later ones, kept on disk and not in memory.
#pragma once

#include <cstdio>
#include <memory>
#include <string_view>

#include "dueldoku/app/commands/output.hpp"

namespace dueldoku::app {

/// A failure throws `InputError`. The file has no name, so nothing is left behind however the program ends.
class Spool {
 public:
  void add(std::string_view text);
  void pourInto(Output& output);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  /// The latest text. A short spool never needs the file.
  std::string held_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace dueldoku::app
