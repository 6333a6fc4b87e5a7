// Where a command's results go, and the rules that keep them from replacing anyone's work.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/app/commands/arguments.hpp"
#include "dueldoku/app/commands/files.hpp"

namespace dueldoku::app {

/// Whether `-o` names the file that the puzzles or walkthroughs are read from.
bool replacesInput(const Arguments& arguments);

/// Says what of the file `old` is missing from the file `fresh`. The text is empty if nothing is.
using LossFinder = std::function<std::string(const std::string& old, const std::string& fresh)>;

/// Writes to standard output, or to drafts that replace their files once all the results are there.
class Output {
 public:
  /// Throws `InputError` if `-o` names a file that the command reads. A command whose results can stand in
  /// for its input gives `findLoss`, and may then replace the input if that finds nothing.
  explicit Output(const Arguments& arguments, LossFinder findLoss = {});

  /// Results that come quickly are gathered into large writes, except for a terminal.
  void add(std::string_view text);
  /// Adds a file that belongs to the results, such as a diagram. It appears when they do.
  void addFile(const std::filesystem::path& path, std::string_view content);
  /// Must be called with the command's exit status, as only it can report the last write. Results that lack
  /// an unreadable puzzle are written only where they replace nothing.
  void finish(int status);

 private:
  void refuseToReplace(const std::filesystem::path& path, bool inputAllowed) const;

  const Arguments& arguments_;
  LossFinder findLoss_;
  std::unique_ptr<Destination> file_;
  std::vector<std::unique_ptr<Destination>> drafts_;
  bool terminal_;
  std::chrono::steady_clock::time_point flushed_{};
};

}  // namespace dueldoku::app
