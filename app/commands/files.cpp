#include "dueldoku/app/commands/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <optional>
#include <vector>

#include "dueldoku/engine/input_error.hpp"

namespace dueldoku::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestInputMegabytes = 512;
constexpr std::size_t kBufferSize = 1U << 16U;
constexpr const char* kStandardOutput = "to standard output";

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

[[noreturn]] void fail(std::string_view action, std::string_view name) {
  throw InputError(fmt::format("cannot {} {}: {}", action, name, std::strerror(errno)));
}

void put(std::FILE* file, std::string_view content, std::string_view name) {
  if (std::fwrite(content.data(), 1, content.size(), file) != content.size()) fail("write", name);
}

/// Unlike the standard streams, it names the cause of a failure and gives what a pipe has so far.
class InputFile : private std::streambuf, public std::istream {
 public:
  explicit InputFile(const std::string& path)
      : std::istream(this),
        path_(path),
        descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) app::fail("read", path_);
  }
  ~InputFile() override {
    if (path_ != "-") close(descriptor_);
  }

 private:
  std::streambuf::int_type underflow() override {
    using Traits = std::streambuf::traits_type;
    ssize_t count = 0;
    while ((count = ::read(descriptor_, buffer_.data(), buffer_.size())) < 0) {
      if (errno != EINTR) app::fail("read", path_);
    }
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? Traits::eof() : Traits::to_int_type(buffer_.front());
  }

  std::string path_;
  int descriptor_;
  std::array<char, kBufferSize> buffer_{};
};

struct ListedDraft {
  std::string path;
  const ListedDraft* earlier;
};

/// The paths of all drafts so far, for a signal handler to remove. None is ever taken off the list, so the
/// handler can walk it at any moment.
std::atomic<const ListedDraft*> latestDraft;

void removeDraftsAndStop(int signal) {
  for (const ListedDraft* draft = latestDraft; draft != nullptr; draft = draft->earlier)
    unlink(draft->path.c_str());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void guardAgainstSignals() {
  for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) {
    struct sigaction current {};
    if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_DFL)
      std::signal(signal, removeDraftsAndStop);
  }
  // A file past the user's size limit is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

/// A file beside another, removed again unless it is moved, also if the program is interrupted.
class Draft {
 public:
  Draft(const fs::path& beside, std::string_view extension) : path_(freshPath(beside, extension)) {
    guardAgainstSignals();
    auto* listed = new ListedDraft{path_, latestDraft};
    while (!latestDraft.compare_exchange_weak(listed->earlier, listed)) {
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { std::remove(path_.c_str()); }

  const std::string& path() const { return path_; }
  void moveTo(const fs::path& target) const {
    if (std::rename(path_.c_str(), target.c_str()) != 0) fail("write", target.string());
  }

 private:
  /// Not made from the other's name, which may be as long as a name can be.
  static std::string freshPath(const fs::path& beside, std::string_view extension) {
    static std::atomic<int> made = 0;
    return beside.parent_path() / fmt::format(".dueldoku-{}-{}{}", getpid(), ++made, extension);
  }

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

struct Destination::Parts {
  std::string name;
  fs::path target;
  std::optional<Draft> draft;
  std::unique_ptr<std::FILE, CloseFile> file;
};

Destination::Destination(const fs::path& path) : parts_(std::make_unique<Parts>()) {
  auto& [name, target, draft, file] = *parts_;
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  name = path.string();
  target = fs::is_regular_file(status) ? fs::canonical(path) : path;
  if (fs::is_regular_file(status) || !fs::exists(status)) draft.emplace(target, ".part");
  file.reset(draft ? std::fopen(draft->path().c_str(), "wbx") : std::fopen(path.c_str(), "wb"));
  if (!file) fail("write", name);
  if (fs::is_regular_file(status)) fs::permissions(draft->path(), status.permissions(), ignored);
}

Destination::~Destination() = default;

void Destination::add(std::string_view text) { put(parts_->file.get(), text, parts_->name); }

void Destination::close() {
  // Some file systems report a full disk only on closing.
  if (std::fclose(parts_->file.release()) != 0) fail("write", parts_->name);
}

bool Destination::replacesContent() const {
  std::error_code error;
  return parts_->draft && fs::file_size(parts_->target, error) > 0 && !error;
}

const std::string& Destination::draftPath() const { return parts_->draft.value().path(); }

void Destination::commit() {
  if (parts_->draft) parts_->draft->moveTo(parts_->target);
}

std::unique_ptr<std::istream> openFile(const std::string& path) { return std::make_unique<InputFile>(path); }

std::string readFile(const std::string& path) {
  const std::unique_ptr<std::istream> file = openFile(path);
  std::string content;
  std::array<char, kBufferSize> buffer{};
  while (const std::streamsize count = file->rdbuf()->sgetn(buffer.data(), buffer.size())) {
    content.append(buffer.data(), count);
    if (content.size() > kLargestInputMegabytes << 20U)
      throw InputError(fmt::format("{} is larger than {} MB", path, kLargestInputMegabytes));
  }
  return content;
}

void writeFile(const fs::path& path, std::string_view content) {
  Destination file(path);
  file.add(content);
  file.close();
  file.commit();
}

bool isSameFile(const std::string& input, const fs::path& output) {
  struct stat source {};
  struct stat target {};
  return (input == "-" ? fstat(STDIN_FILENO, &source) : stat(input.c_str(), &source)) == 0 &&
         stat(output.c_str(), &target) == 0 && S_ISREG(target.st_mode) && source.st_dev == target.st_dev &&
         source.st_ino == target.st_ino;
}

void print(std::string_view text) { put(stdout, text, kStandardOutput); }

void flushPrinted() {
  if (std::fflush(stdout) != 0) fail("write", kStandardOutput);
}

std::string pngOf(const std::string& svg, const fs::path& path) {
  // Absolute, so that no name can be taken for an option.
  const Draft source(fs::absolute(path), ".svg");
  const Draft image(fs::absolute(path), ".png");
  writeFile(source.path(), svg);
  if (!run({"rsvg-convert", "--zoom", "1.5", "--output", image.path(), source.path()}) &&
      !run({"inkscape", "--export-dpi=144", "--export-filename=" + image.path(), source.path()})) {
    throw InputError("PNG diagrams need rsvg-convert (Debian: librsvg2-bin) or inkscape on the PATH");
  }
  return readFile(image.path());
}

}  // namespace dueldoku::app
