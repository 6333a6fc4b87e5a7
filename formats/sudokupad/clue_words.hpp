// The words of the folders of clues/, built into the program. Links take their English sentences from them.
#pragma once

#include <map>
#include <string_view>

namespace dueldoku {

/// Each file's content, by its path in the source tree.
const std::map<std::string_view, std::string_view>& clueWordFiles();

}  // namespace dueldoku
