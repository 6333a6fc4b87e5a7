// The pictures of an HTML page. Consecutive ones share most of their shapes, so each shape is stored once
// and each picture as its difference from the one before.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "dueldoku/explain/pictures/picture.hpp"

namespace dueldoku {

class Frames {
 public:
  /// Returns the picture's number.
  int add(const Scene& scene);
  /// Whether the markup of any shape holds this piece.
  bool holds(std::string_view markup) const;
  /// `{"shapes": [[layer, svg], ...], "frames": [[the shapes that come or go], ...]}`, safe inside a script
  /// element.
  std::string json() const;

 private:
  std::vector<Shape> shapes_;
  std::map<Shape, int> numbers_;
  std::set<int> showing_;
  std::vector<std::vector<int>> toggles_;
};

}  // namespace dueldoku
