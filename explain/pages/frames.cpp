#include "dueldoku/explain/pages/frames.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace dueldoku {

int Frames::add(const Scene& scene) {
  std::set<int> next;
  for (const Shape& shape : drawShapes(scene)) {
    const auto [entry, fresh] = numbers_.try_emplace(shape, static_cast<int>(shapes_.size()));
    if (fresh) shapes_.push_back(shape);
    next.insert(entry->second);
  }
  std::set_symmetric_difference(showing_.begin(), showing_.end(), next.begin(), next.end(),
                                std::back_inserter(toggles_.emplace_back()));
  showing_ = std::move(next);
  return static_cast<int>(toggles_.size()) - 1;
}

bool Frames::holds(std::string_view markup) const {
  return std::ranges::any_of(shapes_,
                             [&](const Shape& shape) { return shape.svg.find(markup) != std::string::npos; });
}

std::string Frames::json() const {
  nlohmann::json all{{"shapes", nlohmann::json::array()}, {"frames", toggles_}};
  for (const Shape& shape : shapes_) all["shapes"].push_back({static_cast<int>(shape.layer), shape.svg});
  // Users' words are escaped within the shapes, so "</" occurs only in SVG's own closing tags.
  return all.dump();
}

}  // namespace dueldoku
