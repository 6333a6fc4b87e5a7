// The command line: its commands and options.
#include <CLI/CLI.hpp>
#include <functional>
#include <limits>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/console.hpp"

namespace {

using dueldoku::app::Arguments;

template <class Number>
CLI::Validator atLeast(Number low) {
  return CLI::Range(low, std::numeric_limits<Number>::max()).description("");
}

void addList(CLI::App& command, const std::string& name, std::vector<std::string>& list,
             const std::string& help) {
  command.add_option(name, list, help)->delimiter(',')->allow_extra_args(false);
}

void addInput(CLI::App& command, Arguments& arguments, const std::string& name,
              const std::vector<std::string>& formats) {
  const bool puzzles = name == "FILE";
  command
      .add_option(name, arguments.file,
                  puzzles ? "A puzzle file, - for standard input, or a line of digits"
                          : "JSON walkthroughs, or - for standard input")
      ->required();
  command.add_option("--puzzle", arguments.puzzle, "Only the puzzle with this title or number");
  command.add_option("--format", arguments.format, "The form of the results")
      ->check(CLI::IsMember(formats))
      ->capture_default_str();
  command.add_option("-o,--output", arguments.output, "Write to this file instead of standard output");
}

void addSearchLimit(CLI::App& command, Arguments& arguments) {
  command
      .add_option("--search-limit", arguments.searchLimit,
                  "The most conflicts in one search of the exact solver")
      ->check(atLeast<std::int64_t>(1));
}

void addSolving(CLI::App& command, Arguments& arguments) {
  addList(command, "--without", arguments.without, "Techniques or families to switch off");
  command
      .add_option("--max-what-if", arguments.maxWhatIf, "The most steps inside one what-if; 0 forbids them")
      ->check(atLeast(0));
  command
      .add_option("--work-limit", arguments.workLimit, "The most sites examined in the search for what-ifs")
      ->check(atLeast<std::int64_t>(1))
      ->capture_default_str();
  addSearchLimit(command, arguments);
}

void addWording(CLI::App& command, Arguments& arguments) {
  command.add_option("--lang", arguments.language, "en, de, or a message catalogue ending in .json");
  command.add_option("--width", arguments.width, "Wrap text at this many columns")->check(atLeast(20));
}

void addPage(CLI::App& command, Arguments& arguments, const std::string& input) {
  addInput(command, arguments, input, {"text", "markdown", "html", "json"});
  addWording(command, arguments);
  command.add_option("--detail", arguments.detail, "How much of each step to give")
      ->check(CLI::IsMember({"brief", "normal", "full"}))
      ->capture_default_str();
  command.add_option("--diagrams", arguments.diagrams, "For Markdown; svg with -o, and text without")
      ->check(CLI::IsMember({"svg", "png", "text"}));
  addList(command, "--code", arguments.code, "Give the solution code of these lines, such as r5,c9");
  command.add_flag("--points", arguments.points, "Show each duel's points in the solution's picture");
}

int run(int argc, char** argv) {
  namespace app = dueldoku::app;
  CLI::App program("Solves Duelling Regions and other Sudoku as people do, and explains how.", "dueldoku");
  program.set_version_flag("--version", "dueldoku " DUELDOKU_VERSION);
  program.require_subcommand(0, 1);
  Arguments arguments;
  std::function<int(const Arguments&)> chosen;
  const auto command = [&](const char* name, const char* help, int (*job)(const Arguments&)) -> CLI::App& {
    return *program.add_subcommand(name, help)->callback([&chosen, job] { chosen = job; });
  };

  CLI::App& solve = command("solve", "The walkthrough of each puzzle", app::runSolve);
  addPage(solve, arguments, "FILE");
  addSolving(solve, arguments);

  CLI::App& why = command("why", "Only the steps that lead to one fact, or to its denial", app::runSolve);
  why.add_option("FACT", arguments.fact, "Such as r1c2=5 or 'r1c2~r2c2'")->required();
  addPage(why, arguments, "FILE");
  addSolving(why, arguments);

  addPage(
      command("render", "A saved JSON walkthrough, with its author's edits, in any format", app::runRender),
      arguments, "WALK");

  CLI::App& rate = command("rate", "One line a puzzle: rating, effort and stars", app::runRate);
  addInput(rate, arguments, "FILE", {"text", "csv", "json"});
  addList(rate, "--fields", arguments.fields, "The figures to give");
  rate.get_option("--fields")->check(CLI::IsMember({"rating", "effort", "stars"}));
  addSolving(rate, arguments);

  CLI::App& check = command("check", "No solution, one or many, and why", app::runCheck);
  addInput(check, arguments, "FILE", {"text", "json"});
  check.add_flag("--spare-clues", arguments.spareClues, "List the clues that could each go alone");
  addWording(check, arguments);
  addSolving(check, arguments);

  CLI::App& verify =
      command("verify", "Prove each step of JSON walkthroughs from its premises alone", app::runVerify);
  addInput(verify, arguments, "WALK", {"text", "json"});
  addSearchLimit(verify, arguments);

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return program.exit(error);
    app::complain(std::string(error.what()) + " (see --help)");
    return app::kUnreadable;
  }
  if (chosen) return chosen(arguments);
  std::cerr << program.help();
  return app::kUnreadable;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    dueldoku::app::complain(error.what());
    return dueldoku::app::kUnreadable;
  }
}
