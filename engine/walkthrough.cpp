#include "dueldoku/engine/walkthrough.hpp"

#include <algorithm>
#include <array>

namespace dueldoku {
namespace {

constexpr std::array<std::string_view, 4> kStatusNames{"solved", "stuck", "no-solution", "many-solutions"};

}  // namespace

std::string_view nameOf(Status status) { return kStatusNames.at(static_cast<std::size_t>(status)); }

std::optional<Status> statusNamed(std::string_view name) {
  const auto found = std::find(kStatusNames.begin(), kStatusNames.end(), name);
  if (found == kStatusNames.end()) return std::nullopt;
  return static_cast<Status>(found - kStatusNames.begin());
}

}  // namespace dueldoku
