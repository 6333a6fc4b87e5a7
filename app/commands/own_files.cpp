#include "dueldoku/app/commands/own_files.hpp"

#include <set>

#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"

namespace dueldoku::app {
namespace {

/// A link that leads nowhere still takes up its name.
bool isFree(const std::filesystem::path& path) {
  std::error_code ignored;
  return !std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// Empty for anything but a regular file, since reading a pipe or a device could wait for ever.
std::string contentIfRegular(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) ? readFile(std::filesystem::absolute(path)) : "";
}

bool isOwnHtml(const std::filesystem::path& path, std::string_view telltale) {
  const std::string html = contentIfRegular(path);
  return html.starts_with("<!DOCTYPE html>") && holds(html, ".grid .paper") && holds(html, telltale);
}

}  // namespace

EarlierDiagrams::EarlierDiagrams(const std::filesystem::path& page) {
  const std::string text = contentIfRegular(page);
  std::set<std::string_view> headings;
  std::string_view title;
  // A walkthrough opens with a picture that has its title, and each later picture has its section's heading.
  std::size_t underHeadings = 0;
  bool opensAsWalkthrough = false;
  for (const std::string_view line : wordsOf(text, "\r\n")) {
    if (line.starts_with("# ")) title = line.substr(2);
    if (line.starts_with("## ")) headings.insert(line.substr(3));
    const std::size_t middle = line.rfind("](");
    if (!line.starts_with("![") || middle == std::string_view::npos || !line.ends_with(')')) continue;
    const std::string_view caption = line.substr(2, middle - 2);
    if (shown_.empty()) opensAsWalkthrough = caption == title;
    underHeadings += headings.count(caption);
    shown_[percentDecoded(line.substr(middle + 2, line.size() - middle - 3))] =
        caption == title || headings.contains(caption);
  }
  if (opensAsWalkthrough && underHeadings > 0) return;
  for (auto& [name, asWalkthrough] : shown_) asWalkthrough = false;
}

bool EarlierDiagrams::mayWrite(const std::filesystem::path& diagram, const std::string& content) const {
  if (isFree(diagram)) return true;
  const std::string present = contentIfRegular(diagram);
  if (present == content) return true;
  const auto found = shown_.find(diagram.filename().string());
  if (found == shown_.end() || !found->second) return false;
  // A PNG comes from another program and has no sign of ours, so there the page alone must tell.
  return present.starts_with("\x89PNG") ||
         present.starts_with("<svg xmlns='http://www.w3.org/2000/svg' class='grid'");
}

bool mayWritePage(const std::filesystem::path& path) {
  return isFree(path) || isOwnHtml(path, "<div id=\"board\"");
}

bool mayWriteIndex(const std::filesystem::path& path) {
  return isFree(path) || isOwnHtml(path, "<ol class=\"index\">");
}

}  // namespace dueldoku::app
