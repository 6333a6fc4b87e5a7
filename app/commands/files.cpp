#include "dueldoku/app/commands/files.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>

#include "dueldoku/engine/input_error.hpp"

namespace dueldoku::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestInputMegabytes = 512;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(std::string_view action, const std::string& name) {
  throw InputError(fmt::format("cannot {} {}: {}", action, name, std::strerror(errno)));
}

void put(std::FILE* file, std::string_view content, const std::string& name) {
  if (file == nullptr || std::fwrite(content.data(), 1, content.size(), file) != content.size() ||
      std::fflush(file) != 0) {
    fail("write", name);
  }
}

/// A file beside another, removed again unless it is moved.
class Draft {
 public:
  Draft(const fs::path& beside, std::string_view extension)
      : path_(fmt::format("{}.{}{}", beside.string(), getpid(), extension)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { std::remove(path_.c_str()); }

  const std::string& path() const { return path_; }
  void moveTo(const fs::path& target) const {
    if (std::rename(path_.c_str(), target.c_str()) != 0) fail("write", target.string());
  }

 private:
  std::string path_;
};

/// Returns false if the program is not installed.
bool run(std::vector<std::string> command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t child = 0;
  if (posix_spawnp(&child, words.front(), nullptr, nullptr, words.data(), environ) != 0) return false;
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || status != 0)
    throw InputError(fmt::format("{} could not make the PNG", command.front()));
  return true;
}

}  // namespace

std::string readFile(const std::string& path) {
  const File opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) fail("read", path);
  std::string content;
  std::array<char, 1U << 16U> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file)) {
    content.append(buffer.data(), count);
    if (content.size() > kLargestInputMegabytes << 20U)
      throw InputError(fmt::format("{} is larger than {} MB", path, kLargestInputMegabytes));
  }
  if (std::ferror(file) != 0) fail("read", path);
  return content;
}

void writeFile(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  // A device or a pipe cannot be replaced.
  if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
    return put(File(std::fopen(path.c_str(), "wb")).get(), content, path.string());
  }
  const fs::path target = fs::exists(path, ignored) ? fs::canonical(path) : path;
  const Draft draft(target, ".part");
  put(File(std::fopen(draft.path().c_str(), "wbx")).get(), content, path.string());
  if (fs::exists(target, ignored))
    fs::permissions(draft.path(), fs::status(target, ignored).permissions(), ignored);
  draft.moveTo(target);
}

void Output::add(std::string_view text) {
  if (path_.empty()) return put(stdout, text, "to standard output");
  pending_ += text;
}

void Output::finish() const {
  if (!pending_.empty()) writeFile(path_, pending_);
}

void writePng(const fs::path& path, const std::string& svg) {
  // Absolute, so that no name can be taken for an option.
  const Draft source(fs::absolute(path), ".svg");
  const Draft image(fs::absolute(path), ".png");
  writeFile(source.path(), svg);
  if (!run({"rsvg-convert", "--zoom", "1.5", "--output", image.path(), source.path()}) &&
      !run({"inkscape", "--export-dpi=144", "--export-filename=" + image.path(), source.path()})) {
    throw InputError("PNG diagrams need rsvg-convert (Debian: librsvg2-bin) or inkscape on the PATH");
  }
  image.moveTo(path);
}

}  // namespace dueldoku::app
