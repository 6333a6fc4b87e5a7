// The command check.
#include <algorithm>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/setter/check_report.hpp"
#include "dueldoku/setter/counting.hpp"

namespace dueldoku::app {
namespace {

struct CheckArguments : Arguments {
  bool spareClues = false;
  bool searchOnly = false;
};

CheckReport checked(const CheckArguments& arguments, const Puzzle& puzzle, const Catalogue& catalogue,
                    const Language& language) {
  Progress progress(puzzle.title);
  const exact::SearchLimits limits{arguments.searchLimit.value_or(exact::kDefaultSearchLimit),
                                   progress.ticker()};
  exact::Solutions solutions = arguments.searchOnly ? exact::findSolutions(puzzle, limits)
                                                    : solutionsAfterLogic(puzzle, catalogue, limits);
  Diagnosis diagnosis = diagnose(puzzle, std::move(solutions), arguments.spareClues, limits);
  return reportOn(puzzle, std::move(diagnosis), catalogue, language,
                  solveOptionsOf(arguments, puzzle, progress));
}

int runCheck(const CheckArguments& arguments) {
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
    const CheckReport report = checked(arguments, *entry.puzzle, catalogue, language);
    output.add(json ? writeCheckJson(report) + "\n"
                    : writeCheckText(report, language, terminalFor(arguments)));
    const bool sound =
        report.diagnosis.solutions.count == SolutionCount::One && !report.diagnosis.statedDiffers;
    status = std::max(status, sound ? kDone : kNegative);
  }
  output.finish(status);
  return status;
}

}  // namespace

Command checkCommand() {
  const auto arguments = std::make_shared<CheckArguments>();
  return commandOn(arguments, "check", "No solution, one or many, and why",
                   {puzzleOptions(*arguments),
                    outputOptions(*arguments, {"text", "json"}),
                    {{"--spare-clues", "List the clues that could each go alone", &arguments->spareClues},
                     {"--search-only", "Count with the exact solver alone, trusting no technique",
                      &arguments->searchOnly}},
                    wordingOptions(*arguments),
                    solvingOptions(*arguments)},
                   runCheck);
}

}  // namespace dueldoku::app
