// A command as a table of options, from which come its parser, its help, its manual and its completions.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace dueldoku::app {

inline constexpr int kDone = 0;
/// Not solved, not unique, a step fails, or a mark is wrong.
inline constexpr int kNegative = 1;
inline constexpr int kUnreadable = 2;

struct Option {
  /// A `bool` is a flag, and a vector takes a list with commas.
  using Target = std::variant<bool*, int*, std::int64_t*, std::string*, std::vector<std::string>*,
                              std::optional<std::int64_t>*, std::optional<std::string>*>;
  struct Range {
    std::int64_t least = 0;
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
  };

  /// "-o,--output", or "FILE" for an argument, which is required unless its target is a `std::optional`.
  std::string names;
  std::string help;
  Target target;
  std::vector<std::string> choices{};
  std::optional<Range> range{};

  bool isArgument() const { return !names.starts_with('-'); }
};

using Options = std::vector<Option>;

struct Command {
  std::string name;
  std::string help;
  /// Their targets live as long as `run`.
  Options options;
  /// Returns the exit status, and throws `InputError` for status 2.
  std::function<int()> run;
};

/// In the order of the help.
std::vector<Command> allCommands();

}  // namespace dueldoku::app
