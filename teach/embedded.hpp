// The sentences, lessons, practice positions and course, built into the program.
#pragma once

#include <map>
#include <string_view>

namespace dueldoku {

/// Each file's content, by its path in the source tree.
const std::map<std::string_view, std::string_view>& teachingFiles();

}  // namespace dueldoku
