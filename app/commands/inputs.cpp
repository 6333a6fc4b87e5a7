#include "dueldoku/app/commands/inputs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/rating.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku::app {
namespace {

std::string displayName(const std::string& file) { return file == "-" ? "standard input" : file; }

/// By title, or else by number.
template <class Entry>
std::vector<Entry> picked(std::vector<Entry> entries, const std::string& choice) {
  if (choice.empty()) return entries;
  std::vector<std::string> titles;
  for (Entry& entry : entries) {
    if (entry.title == choice) return {std::move(entry)};
    if (!entry.title.empty()) titles.push_back(entry.title);
  }
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (std::to_string(index + 1) == choice) return {std::move(entries[index])};
  }
  if (choice.find_first_not_of("0123456789") != std::string::npos)
    throw InputError(unknownName("puzzle", choice, titles));
  throw InputError(
      fmt::format("there is no puzzle {}; they are numbered from 1 to {}", inQuotes(choice), entries.size()));
}

}  // namespace

std::vector<PuzzleEntry> puzzlesOf(const Arguments& arguments) {
  std::error_code ignored;
  const bool inArgument = !std::filesystem::exists(arguments.file, ignored) && readDigitLine(arguments.file);
  std::vector<PuzzleEntry> entries =
      picked(inArgument ? readPuzzles(arguments.file, "the argument")
                        : readPuzzles(readFile(arguments.file), displayName(arguments.file)),
             arguments.puzzle);
  for (const PuzzleEntry& entry : entries) {
    if (entry.puzzle && !entry.puzzle->marks.empty())
      complain(fmt::format("{}: its marks are left aside", inQuotes(entry.title)));
  }
  return entries;
}

std::vector<WalkthroughEntry> walkthroughsOf(const Arguments& arguments) {
  return picked(readWalkthroughs(readFile(arguments.file), displayName(arguments.file)), arguments.puzzle);
}

Language languageOf(const Arguments& arguments, const std::string& otherwise) {
  const std::string& name = arguments.language;
  if (name.empty()) {
    const std::vector<std::string> codes = Language::codes();
    return Language::builtIn(std::find(codes.begin(), codes.end(), otherwise) == codes.end() ? "en"
                                                                                             : otherwise);
  }
  if (!name.ends_with(".json")) return Language::builtIn(name);
  const std::string json = readFile(name);
  try {
    Language language = Language::fromJson(json);
    const std::vector<std::string> faults = language.faultsAgainst(Language::builtIn("en"));
    if (faults.empty()) return language;
    throw InputError(faults.size() == 1
                         ? faults.front()
                         : fmt::format("{}, and {} more faults", faults.front(), faults.size() - 1));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", name, error.what()));
  }
}

Catalogue catalogueOf(const Arguments& arguments) { return without(standardCatalogue(), arguments.without); }

SolveOptions solveOptionsOf(const Arguments& arguments, const Puzzle& puzzle, Progress& progress) {
  SolveOptions options{arguments.maxWhatIf, arguments.workLimit, {}, progress.ticker()};
  countWithExactSolver(options, puzzle, arguments.searchLimit.value_or(exact::kDefaultSearchLimit));
  return options;
}

int statusOf(const Walkthrough& walk) {
  const std::string title = inQuotes(walk.puzzle.title);
  if (walk.outOfWork)
    complain(title + ": the search for a what-if reached its limit; a higher --work-limit lets it go on");
  const bool differs = walk.solution && !agreesWithStated(*walk.solution, walk.puzzle);
  if (differs) complain(title + ": the stated solution differs from the one deduced");
  return (walk.status == Status::Solved && !differs) || walk.answer ? kDone : kNegative;
}

}  // namespace dueldoku::app
