// The commands solve, why and render.
#include "dueldoku/explain/solve.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/publisher.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku::app {
namespace {

Walkthrough walkFor(const Arguments& arguments, const Puzzle& puzzle, const Catalogue& catalogue,
                    const Language& language) {
  Progress progress(puzzle.title);
  const SolveOptions options = solveOptionsOf(arguments, puzzle, progress);
  if (!arguments.fact) return walkThrough(puzzle, catalogue, language, options);
  const Fact question = readFact(*arguments.fact, puzzle.board);
  if (question.kind == Fact::Kind::Score || question.isContradiction()) {
    throw InputError(fmt::format("{} is not a fact that a step can conclude", inQuotes(*arguments.fact)));
  }
  return walkTo(question, puzzle, catalogue, language, options);
}

}  // namespace

int runSolve(const Arguments& arguments) {
  const Catalogue catalogue = catalogueOf(arguments);
  const Language language = languageOf(arguments);
  const std::vector<PuzzleEntry> entries = puzzlesOf(arguments);
  Publisher publisher(arguments, entries.size());
  int status = kDone;
  for (const PuzzleEntry& entry : entries) {
    if (!entry.puzzle) {
      publisher.addError(entry.title, entry.error);
      status = kUnreadable;
      continue;
    }
    const Walkthrough walk = walkFor(arguments, *entry.puzzle, catalogue, language);
    publisher.add(walk, language);
    status = std::max(status, statusOf(walk));
    if (arguments.fact && !walk.answer)
      complain(fmt::format("{}: logic does not settle {}", inQuotes(entry.title), *arguments.fact));
  }
  publisher.finish(language);
  return status;
}

int runRender(const Arguments& arguments) {
  const std::vector<WalkthroughEntry> entries = walkthroughsOf(arguments);
  Publisher publisher(arguments, entries.size());
  Language language = languageOf(arguments);
  int status = kDone;
  for (const WalkthroughEntry& entry : entries) {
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
    publisher.add(*entry.walk, language);
  }
  publisher.finish(language);
  return status;
}

}  // namespace dueldoku::app
