// All that the page asks of the engine, as one function from JSON to JSON. It reads no file and keeps no
// state. docs/contributing/page.md lists the requests.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace dueldoku {

inline constexpr std::size_t kLargestRequest = 1U << 20U;

/// A request that cannot be met gets `{"error": ...}`. `wanted` is asked often during long work; once it says
/// no, the reply is `{"stopped": true}`. Work that can tell how far it is gives `onProgress` JSON objects.
std::string replyTo(std::string_view request, const std::function<bool()>& wanted = {},
                    const std::function<void(const std::string&)>& onProgress = {});

struct PageFile {
  std::string_view content;
  std::string type;
};

/// A built-in file of the page, by its bare name. The empty name is the page itself.
std::optional<PageFile> pageFile(std::string_view name);

}  // namespace dueldoku
