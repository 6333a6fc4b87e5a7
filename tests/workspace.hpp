// Runs the program as a user does, in a folder of its own.
#pragma once

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "dueldoku/app/commands/files.hpp"
#include "support.hpp"

namespace dueldoku::test {

struct Result {
  int status;
  std::string out;
  std::string err;
};

/// A folder in which commands run, with the program as `dueldoku` and a small puzzle in `one.duel`.
class Workspace {
 public:
  Workspace() : folder_(std::filesystem::temp_directory_path() / fmt::format("dueldoku-test-{}", getpid())) {
    std::filesystem::create_directories(folder_);
    const std::string puzzles = contentOf(sourcePath("corpus/direct-4x4.duel"));
    write("many.duel", puzzles);
    write("one.duel", puzzles.substr(0, puzzles.find("---")));
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  void write(const std::string& name, const std::string& content) const {
    app::writeFile(folder_ / name, content);
  }
  std::string read(const std::string& name) const { return contentOf(folder_ / name); }
  Result run(const std::string& command) const {
    const std::string line =
        fmt::format("cd '{}' && PATH='{}':$PATH && {{ {}; }} >out 2>err", folder_.string(),
                    std::filesystem::path(DUELDOKU_PROGRAM).parent_path().string(), command);
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read("out"), read("err")};
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace dueldoku::test
