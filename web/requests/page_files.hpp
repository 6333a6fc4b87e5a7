// The files of the page, built into the program.
#pragma once

#include <map>
#include <string_view>

namespace dueldoku {

/// Each file's content, by its path in the source tree.
const std::map<std::string_view, std::string_view>& pageFiles();
/// The same for the puzzles of the home screen. They stand apart, as the static site needs only these.
const std::map<std::string_view, std::string_view>& galleryFiles();

}  // namespace dueldoku
