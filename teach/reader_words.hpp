// The errors and notes of the puzzle readers, which are in English and name a file, as a page says them.
#pragma once

#include <string>
#include <string_view>

#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// A sentence in the language, which needs the teaching words. `name` is what the reader was told to call the
/// text. The place is kept only if `withPlace`, since it says nothing of a text that is one line.
std::string inReadersWords(std::string_view message, std::string_view name, bool withPlace,
                           const Language& language);

}  // namespace dueldoku
