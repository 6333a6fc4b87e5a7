// A hint for a terminal, or as JSON.
#pragma once

#include <string>

#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/teach/hints/ladder.hpp"

namespace dueldoku {

std::string writeHintText(const Hint& hint, int level, const Tutor& tutor, const Terminal& terminal);
/// One line, without its line end.
std::string writeHintJson(const Hint& hint, int level, const Tutor& tutor);

/// Each step in its whole words, numbered, with a what-if's cases indented under it.
std::string writeStepList(const Steps& steps, const Terminal& terminal);

}  // namespace dueldoku
