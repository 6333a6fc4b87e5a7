// Reading and writing files, so that a failure names its cause and loses nothing.
#pragma once

#include <chrono>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace dueldoku::app {

/// The file, or standard input for "-". Opening it, and reading from its buffer, throw `InputError`.
std::unique_ptr<std::istream> openFile(const std::string& path);

/// The whole file, or standard input for "-". Throws `InputError` if it cannot be read.
std::string readFile(const std::string& path);

/// Replaces the file in one move, so that it is never half written. Throws `InputError` if it cannot.
void writeFile(const std::filesystem::path& path, std::string_view content);

class Destination;

/// Where results go: to standard output, or to a draft that replaces the file once they are all there.
class Output {
 public:
  /// An empty path is standard output.
  explicit Output(std::string path);
  ~Output();

  /// Results that come quickly are gathered into large writes, except for a terminal.
  void add(std::string_view text);
  /// Must be called, as only it can report the last write. Leaves a file as it was if nothing was added.
  void finish();

 private:
  std::string path_;
  std::unique_ptr<Destination> file_;
  bool terminal_;
  std::chrono::steady_clock::time_point flushed_{};
};

/// Converts with a program found on the PATH. Throws `InputError` if there is none or it fails.
void writePng(const std::filesystem::path& path, const std::string& svg);

}  // namespace dueldoku::app
