// The walkthrough as one HTML file that needs nothing else.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/explain/pages/outline.hpp"

namespace dueldoku {

std::string writeHtml(const Walkthrough& walk, const Language& language, const PageOptions& options);
/// The grid and the steps alone, for a page that has the title, the style sheets and walkthrough.js.
std::string writeHtmlPart(const Walkthrough& walk, const Language& language, const PageOptions& options);

struct IndexEntry {
  std::string title;
  /// The page's file name, or empty if the puzzle could not be read.
  std::string file;
  /// Its stars and rating, or what is wrong with it.
  std::string summary;
};

std::string writeHtmlIndex(const std::vector<IndexEntry>& entries, const Language& language);

}  // namespace dueldoku
