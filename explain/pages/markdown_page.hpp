// The walkthrough as Markdown, for forums and blogs.
#pragma once

#include <functional>
#include <string>

#include "dueldoku/explain/pages/outline.hpp"

namespace dueldoku {

/// Stores an SVG diagram and returns the path by which the page can refer to it.
using StoreDiagram = std::function<std::string(const std::string& svg)>;

/// Without `store`, the diagrams are drawn in text.
std::string writeMarkdown(const Walkthrough& walk, const Language& language, const PageOptions& options,
                          const StoreDiagram& store = {});

}  // namespace dueldoku
