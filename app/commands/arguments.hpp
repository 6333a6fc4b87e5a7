// The options that several commands share.
#pragma once

#include <memory>

#include "dueldoku/app/commands/command.hpp"
#include "dueldoku/engine/propagate/solver.hpp"

namespace dueldoku::app {

/// Each command reads those that it offers. One with options of its own derives from this.
struct Arguments {
  std::string file;
  std::string puzzle;
  std::string output;
  std::string format = "text";
  std::string language;
  std::string detail = "normal";
  std::string diagrams;
  std::vector<std::string> without;
  std::vector<std::string> code;
  std::vector<std::string> symbols;
  std::vector<std::string> meanings;
  std::string pencilMarks;
  int width = 0;
  int maxWhatIf = kEndless;
  std::int64_t workLimit = kDefaultWorkLimit;
  std::optional<std::int64_t> searchLimit;
  bool points = false;
  bool ignoreUnknown = false;
  bool marksAsClues = false;
};

/// FILE and the `readingOptions`.
Options puzzleOptions(Arguments& arguments);
/// --puzzle, and the options that say how a puzzle is read.
Options readingOptions(Arguments& arguments);
/// WALK and --puzzle.
Options walkthroughOptions(Arguments& arguments);
/// -o, and --format unless there are no `formats`.
Options outputOptions(Arguments& arguments, std::vector<std::string> formats);
/// --lang and --width.
Options wordingOptions(Arguments& arguments);
/// All that shapes a written walkthrough.
Options pageOptions(Arguments& arguments);
Option searchLimitOption(Arguments& arguments);
/// --without and the limits.
Options solvingOptions(Arguments& arguments);

Options concatenated(const std::vector<Options>& groups);

/// The command that calls `run` on the arguments, which it keeps alive.
template <class Parsed>
Command commandOn(std::shared_ptr<Parsed> arguments, std::string name, std::string help,
                  const std::vector<Options>& groups, int (*run)(const Parsed&)) {
  return {std::move(name), std::move(help), concatenated(groups),
          [kept = std::move(arguments), run] { return run(*kept); }};
}

}  // namespace dueldoku::app
