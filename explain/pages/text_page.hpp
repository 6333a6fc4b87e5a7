// The walkthrough as text for a terminal.
#pragma once

#include <string>

#include "dueldoku/explain/pages/outline.hpp"

namespace dueldoku {

struct Terminal {
  int width = 100;
  bool colour = false;
};

std::string writeText(const Walkthrough& walk, const Language& language, const PageOptions& options,
                      const Terminal& terminal);

/// Only the steps, without headings or diagrams.
std::string writeStepsAsText(const Walkthrough& walk, const Language& language, const Terminal& terminal);

/// The text broken into lines, each with its line end. `first` and `rest` start the first line and the
/// others.
std::string wrapped(const std::string& text, int width, const std::string& first = {},
                    const std::string& rest = {});

}  // namespace dueldoku
