// Tells the diagrams and pages of an earlier run from other files of the same name. The user names only the
// page or the folder, so the files beside it or inside it may be anyone's.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace dueldoku::app {

/// The diagrams that belong to a Markdown page as it is now, before it is written again.
class EarlierDiagrams {
 public:
  /// The page need not exist.
  explicit EarlierDiagrams(const std::filesystem::path& page);

  /// Whether `content` can go there: the name is free, or has that content, or is a diagram of the page.
  bool mayWrite(const std::filesystem::path& diagram, const std::string& content) const;

 private:
  /// For each file that the page shows, whether it shows it in the way that a walkthrough does.
  std::map<std::string, bool> shown_;
};

/// Whether the name is free, or is that of a walkthrough's HTML page.
bool mayWritePage(const std::filesystem::path& path);
/// Whether the name is free, or is that of an index of such pages.
bool mayWriteIndex(const std::filesystem::path& path);

}  // namespace dueldoku::app
