// The commands solve, why and render.
#include "dueldoku/explain/solve.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/losses.hpp"
#include "dueldoku/app/commands/publisher.hpp"
#include "dueldoku/app/commands/workers.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/explain/plan/ideas.hpp"
#include "dueldoku/explain/words/idea_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/teach/hints/mistakes.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku::app {
namespace {

struct SolveArguments : Arguments {
  /// For `why`.
  std::optional<std::string> fact;
  bool fromMarks = false;
  int jobs = 0;
};

/// Not for `render`: saved words have their symbols already.
Option symbolsOption(Arguments& arguments) {
  return {"--symbols", "For the digits: letters, colours, shapes, or a list of your own", &arguments.symbols};
}

void applyLooks(const Arguments& arguments, Puzzle& puzzle) {
  if (!arguments.symbols.empty()) puzzle.looks.symbols = symbolsFor(arguments.symbols, puzzle);
  if (arguments.pencilMarks == "dots") puzzle.looks.pencil = Looks::Pencil::Dots;
  if (arguments.pencilMarks == "clock") puzzle.looks.pencil = Looks::Pencil::Clock;
}

Option fromMarksOption(SolveArguments& arguments) {
  return {"--from-marks", "Explain the rest from the position in the puzzle's marks", &arguments.fromMarks};
}

/// The marks that no solution keeps, as they are written. A path from them would only end in a contradiction.
std::string wrongMarksOf(const SolveArguments& arguments, const Puzzle& puzzle, const Catalogue& catalogue,
                         const Language& language) {
  Progress progress(puzzle.title);
  const SolveOptions options = solveOptionsOf(arguments, puzzle, progress);
  const Tutor tutor{catalogue,
                    language,
                    options,
                    {arguments.searchLimit.value_or(exact::kDefaultSearchLimit), options.onWork}};
  std::string wrong;
  for (const Fact& mark : judgeMarks(puzzle, tutor).mistakes)
    wrong += " " + writeFact(mark, puzzle.board.grid());
  return wrong;
}

Walkthrough walkFor(const SolveArguments& arguments, Puzzle puzzle, const Catalogue& catalogue,
                    const Language& language) {
  applyLooks(arguments, puzzle);
  if (arguments.fromMarks) puzzle = withMarksAsClues(std::move(puzzle));
  Progress progress(puzzle.title);
  SolveOptions options = solveOptionsOf(arguments, puzzle, progress);
  options.bothCores = bothCoresIf(arguments.jobs);
  if (!arguments.fact) return walkThrough(puzzle, catalogue, language, options);
  const Fact question = readFact(*arguments.fact, puzzle.board);
  if (question.onlyEverGiven() || question.isContradiction()) {
    throw InputError(fmt::format("{} is not a fact that a step can conclude", inQuotes(*arguments.fact)));
  }
  return walkTo(question, puzzle, catalogue, language, options);
}

int runSolve(const SolveArguments& arguments) {
  const Catalogue catalogue = catalogueOf(arguments);
  const Language language = languageOf(arguments);
  const std::vector<PuzzleEntry> entries =
      puzzlesToWorkThrough(arguments, arguments.fromMarks ? Marks::Used : Marks::LeftAside);
  Publisher publisher(arguments, entries.size());
  int status = kDone;
  for (const PuzzleEntry& entry : entries) {
    if (!entry.puzzle) {
      publisher.addError(entry.title, entry.error);
      status = kUnreadable;
      continue;
    }
    if (const std::string wrong =
            arguments.fromMarks ? wrongMarksOf(arguments, *entry.puzzle, catalogue, language) : "";
        !wrong.empty()) {
      publisher.addError(entry.title,
                         fmt::format("{}: no solution keeps these marks:{}", inQuotes(entry.title), wrong));
      status = std::max(status, kNegative);
      continue;
    }
    const Walkthrough walk = walkFor(arguments, *entry.puzzle, catalogue, language);
    publisher.add(walk, language);
    status = std::max(status, statusOf(walk));
    if (arguments.fact && !walk.answer)
      complain(fmt::format("{}: logic does not settle {}", inQuotes(entry.title), *arguments.fact));
  }
  publisher.finish(language, status);
  return status;
}

int runRender(const Arguments& arguments) {
  std::vector<WalkthroughEntry> entries = walkthroughsOf(arguments);
  Publisher publisher(arguments, entries.size(),
                      arguments.format == "json" ? lossOfWalkthroughs : LossFinder());
  Language language = languageOf(arguments);
  int status = kDone;
  for (WalkthroughEntry& entry : entries) {
    if (!entry.walk) {
      publisher.addError(entry.title, entry.error);
      status = kUnreadable;
      continue;
    }
    language = languageOf(arguments, entry.walk->language);
    if (language.code() != entry.walk->language) {
      complain(fmt::format("{}: the steps keep their saved words, in {}", inQuotes(entry.title),
                           inQuotes(entry.walk->language)));
    }
    if (!entry.walk->ideas.empty() && !ideasFitSteps(*entry.walk)) {
      complain(fmt::format("{}: its \"ideas\" do not hold each step once, in order, so it gets new ones",
                           inQuotes(entry.title)));
      entry.walk->ideas = ideasOf(*entry.walk, language);
    }
    applyLooks(arguments, entry.walk->puzzle);
    publisher.add(*entry.walk, language);
  }
  publisher.finish(language, status);
  return status;
}

}  // namespace

Command solveCommand() {
  const auto arguments = std::make_shared<SolveArguments>();
  return commandOn(arguments, "solve", "The walkthrough of each puzzle",
                   {puzzleOptions(*arguments),
                    pageOptions(*arguments),
                    {symbolsOption(*arguments), fromMarksOption(*arguments), jobsOption(arguments->jobs)},
                    solvingOptions(*arguments)},
                   runSolve);
}

Command whyCommand() {
  const auto arguments = std::make_shared<SolveArguments>();
  return commandOn(arguments, "why", "Only the steps that lead to one fact, or to its denial",
                   {{{"FACT", "Such as r1c2=5 or 'r1c2~r2c2'", &arguments->fact.emplace()}},
                    puzzleOptions(*arguments),
                    pageOptions(*arguments),
                    {symbolsOption(*arguments), fromMarksOption(*arguments), jobsOption(arguments->jobs)},
                    solvingOptions(*arguments)},
                   runSolve);
}

Command renderCommand() {
  const auto arguments = std::make_shared<Arguments>();
  return commandOn(arguments, "render", "A saved JSON walkthrough, with its author's edits, in any format",
                   {walkthroughOptions(*arguments), pageOptions(*arguments)}, runRender);
}

}  // namespace dueldoku::app
