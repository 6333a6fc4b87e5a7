// Parses the command line by the commands' tables, and runs the one chosen.
#include <CLI/CLI.hpp>

#include "dueldoku/app/commands/command.hpp"
#include "dueldoku/app/commands/console.hpp"

namespace {

namespace app = dueldoku::app;

template <class Value>
void addOption(CLI::App& parser, const app::Option& option, Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    parser.add_flag(option.names, value, option.help);
  } else {
    CLI::Option& added = *parser.add_option(option.names, value, option.help);
    if (!option.choices.empty()) added.check(CLI::IsMember(option.choices));
    if (option.range) {
      const std::int64_t widest =
          std::is_same_v<Value, int> ? std::numeric_limits<int>::max() : option.range->most;
      added.check(CLI::Range(option.range->least, std::min(widest, option.range->most)).description(""));
    }
    if constexpr (std::is_same_v<Value, std::vector<std::string>>)
      added.delimiter(',')->allow_extra_args(false);
    if constexpr (std::is_same_v<Value, std::string>)
      added.required(option.isArgument())->capture_default_str();
  }
}

int run(int argc, char** argv) {
  CLI::App program("Solves Duelling Regions and other Sudoku as people do, and explains how.", "dueldoku");
  program.set_version_flag("--version", "dueldoku " DUELDOKU_VERSION);
  program.require_subcommand(0, 1);
  const std::vector<app::Command> commands = app::allCommands();
  for (const app::Command& command : commands) {
    CLI::App& parser = *program.add_subcommand(command.name, command.help);
    for (const app::Option& option : command.options)
      std::visit([&](auto* value) { addOption(parser, option, *value); }, option.target);
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return program.exit(error);
    app::complain(std::string(error.what()) + " (see --help)");
    return app::kUnreadable;
  }
  for (const app::Command& command : commands) {
    if (program.got_subcommand(command.name)) return command.run();
  }
  std::cerr << program.help();
  return app::kUnreadable;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    app::complain(error.what());
    return app::kUnreadable;
  }
}
