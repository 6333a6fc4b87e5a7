// Reading and writing files, so that a failure names its cause and loses nothing.
#pragma once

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

/// Whether writing to `output` would replace the regular file that reading `input` gives, under whatever
/// name. An `input` of "-" is standard input.
bool isSameFile(const std::string& input, const std::filesystem::path& output);

/// Writes to the buffer of standard output. Both throw `InputError` if the write fails.
void print(std::string_view text);
void flushPrinted();

/// A file that is being written as a draft, and that stays as it was until `commit`. A device or a pipe
/// cannot be replaced, and is written at once. A failure throws `InputError`.
class Destination {
 public:
  explicit Destination(const std::filesystem::path& path);
  ~Destination();

  void add(std::string_view text);
  void close();
  /// Whether the draft would take the place of a file that is not empty.
  bool replacesContent() const;
  /// Only for a regular file.
  const std::string& draftPath() const;
  /// Comes after `close`.
  void commit();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Converts with a program found on the PATH, by way of drafts beside `path`. Throws `InputError` if there is
/// none or it fails.
std::string pngOf(const std::string& svg, const std::filesystem::path& path);

}  // namespace dueldoku::app
