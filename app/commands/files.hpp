// Reading and writing files, so that a failure names its cause and loses nothing.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace dueldoku::app {

/// The whole file, or standard input for "-". Throws `InputError` if it cannot be read.
std::string readFile(const std::string& path);

/// Replaces the file in one move, so that it is never half written. Throws `InputError` if it cannot.
void writeFile(const std::filesystem::path& path, std::string_view content);

/// Where results go: to standard output as they come, or to a file once they are all there.
class Output {
 public:
  /// An empty path is standard output.
  explicit Output(std::string path) : path_(std::move(path)) {}

  void add(std::string_view text);
  /// Leaves a file as it was if there is nothing to write.
  void finish() const;

 private:
  std::string path_;
  std::string pending_;
};

/// Converts with a program found on the PATH. Throws `InputError` if there is none or it fails.
void writePng(const std::filesystem::path& path, const std::string& svg);

}  // namespace dueldoku::app
