// The command check.
#include <algorithm>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/setter/check_report.hpp"
#include "dueldoku/setter/counting.hpp"

namespace dueldoku::app {
namespace {

constexpr int kLargestQuicklyPared = 6;

struct CheckArguments : Arguments {
  bool spareClues = false;
  bool searchOnly = false;
  bool verdictOnly = false;
};

/// Writes each part of the answer as soon as it is known. Returns whether the puzzle is sound.
bool check(const CheckArguments& arguments, const Puzzle& puzzle, const Catalogue& catalogue,
           const Language& language, Output& output) {
  const bool json = arguments.format == "json";
  const Terminal terminal = terminalFor(arguments);
  Progress progress(puzzle.title);
  const auto show = [&](const std::string& text) {
    progress.makeRoom(puzzle.title);
    output.add(text);
    flushPrinted();
  };
  const exact::SearchLimits limits{arguments.searchLimit.value_or(exact::kDefaultSearchLimit),
                                   progress.ticker()};
  exact::Solutions solutions = arguments.searchOnly ? exact::findSolutions(puzzle, limits)
                                                    : solutionsAfterLogic(puzzle, catalogue, limits);
  const SolutionCount count = solutions.count;
  if (!json) show(writeCheckVerdict(puzzle, count, language, terminal));
  if (arguments.verdictOnly) {
    if (json) show(writeVerdictJson(puzzle, count) + "\n");
    return count == SolutionCount::One;
  }
  std::optional<Facts> suspects;
  if (count == SolutionCount::None && !arguments.searchOnly)
    suspects = roughConflict(puzzle, catalogue, limits.onWork);
  // Where the exact set follows at once, a rough one is only more to read.
  if (!json && suspects && suspects->size() > 1 && puzzle.board.size > kLargestQuicklyPared)
    show(writeRoughConflict(*suspects, puzzle.board.grid(), language, terminal));
  const CheckReport report = reportOn(puzzle,
                                      diagnose(puzzle, std::move(solutions), arguments.spareClues, limits,
                                               suspects, arguments.searchOnly ? nullptr : &catalogue),
                                      catalogue, language, solveOptionsOf(arguments, puzzle, progress));
  show(json ? writeCheckJson(report) + "\n" : writeCheckText(report, language, terminal));
  return count == SolutionCount::One && !report.diagnosis.statedDiffers;
}

int runCheck(const CheckArguments& arguments) {
  if (arguments.verdictOnly && arguments.spareClues)
    throw InputError("--verdict-only stops before --spare-clues; give one of them");
  const Catalogue catalogue = catalogueOf(arguments);
  const Language language = languageOf(arguments);
  const bool json = arguments.format == "json";
  Output output(arguments);
  int status = kDone;
  for (const PuzzleEntry& entry : puzzlesOf(arguments)) {
    if (!entry.puzzle) {
      complain(entry.error);
      if (json) output.add(writeError(entry.title, entry.error) + "\n");
      status = kUnreadable;
      continue;
    }
    const bool sound = check(arguments, *entry.puzzle, catalogue, language, output);
    status = std::max(status, sound ? kDone : kNegative);
  }
  output.finish(status);
  return status;
}

}  // namespace

Command checkCommand() {
  const auto arguments = std::make_shared<CheckArguments>();
  return commandOn(
      arguments, "check", "No solution, one or many, and why",
      {puzzleOptions(*arguments),
       outputOptions(*arguments, {"text", "json"}),
       {{"--verdict-only", "Say only whether it has no solution, one or many", &arguments->verdictOnly},
        {"--spare-clues", "List the clues that could each go alone", &arguments->spareClues},
        {"--search-only", "Count with the exact solver alone, trusting no technique",
         &arguments->searchOnly}},
       wordingOptions(*arguments),
       solvingOptions(*arguments)},
      runCheck);
}

}  // namespace dueldoku::app
