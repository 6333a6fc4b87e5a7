#include "dueldoku/app/commands/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "dueldoku/app/commands/console.hpp"
#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/explain/answer_check.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/puzzle_stream.hpp"
#include "dueldoku/formats/sudokupad/meanings.hpp"
#include "dueldoku/formats/text_decoder.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku::app {
namespace {

std::string displayName(const std::string& file) { return file == "-" ? "standard input" : file; }

/// By title, or else by number. `next` gives the entries in turn.
template <class Entry>
Entry picked(const std::function<std::optional<Entry>()>& next, const std::string& choice) {
  constexpr std::size_t kMostSuggestions = 10'000;
  std::vector<std::string> titles;
  std::optional<Entry> numbered;
  std::size_t count = 0;
  while (std::optional<Entry> entry = next()) {
    if (entry->title == choice) return std::move(*entry);
    if (!entry->title.empty() && titles.size() < kMostSuggestions) titles.push_back(entry->title);
    if (std::to_string(++count) == choice) numbered = std::move(entry);
  }
  if (numbered) return std::move(*numbered);
  if (choice.find_first_not_of("0123456789") != std::string::npos)
    throw InputError(unknownName("puzzle", choice, titles));
  throw InputError(
      fmt::format("there is no puzzle {}; they are numbered from 1 to {}", inQuotes(choice), count));
}

/// Several facts about the same cells are kept as one, so they count once.
std::size_t countSums(const Puzzle& puzzle, Marks marks) {
  std::set<std::vector<Cell>> sums;
  const auto note = [&](const Facts& facts) {
    for (const Fact& fact : facts) {
      if (fact.kind == Fact::Kind::Sum) sums.insert(fact.mentions());
    }
  };
  note(puzzle.clues);
  if (marks == Marks::Used) note(puzzle.marks);
  return sums.size();
}

}  // namespace

ReadOptions readOptionsOf(const Arguments& arguments) {
  // A mistyped choice is refused even if the file has no link.
  sudokupad::meaningsChosen(arguments.meanings);
  return {.ignoreUnknown = arguments.ignoreUnknown,
          .marksAsClues = arguments.marksAsClues,
          .keepComments = replacesInput(arguments),
          .meanings = arguments.meanings};
}

void forEachPuzzle(const Arguments& arguments, const std::function<void(PuzzleEntry)>& visit, Marks marks) {
  std::error_code ignored;
  const bool inArgument = !std::filesystem::exists(arguments.file, ignored) && isPuzzleText(arguments.file);
  const std::unique_ptr<std::istream> input =
      inArgument ? std::make_unique<std::istringstream>(arguments.file) : openFile(arguments.file);
  PuzzleStream stream(*input, inArgument ? "the argument" : displayName(arguments.file),
                      readOptionsOf(arguments));
  const auto hand = [&](PuzzleEntry entry) {
    for (const std::string& note : entry.notes) complain(note);
    if (entry.fromDrawing && entry.puzzle && answerBreaksPuzzle(*entry.puzzle))
      complain(fmt::format("{}: {}", inQuotes(entry.title), kAnswerBreaksPuzzle));
    if (marks == Marks::LeftAside && entry.puzzle && !entry.puzzle->marks.empty())
      complain(fmt::format("{}: its marks are left aside; --marks-as-clues takes them as part of the puzzle",
                           inQuotes(entry.title)));
    visit(std::move(entry));
  };
  if (!arguments.puzzle.empty())
    return hand(picked<PuzzleEntry>([&] { return stream.next(); }, arguments.puzzle));
  while (std::optional<PuzzleEntry> entry = stream.next()) hand(std::move(*entry));
}

std::vector<PuzzleEntry> puzzlesOf(const Arguments& arguments, Marks marks) {
  std::vector<PuzzleEntry> entries;
  const auto keep = [&](PuzzleEntry entry) { entries.push_back(std::move(entry)); };
  forEachPuzzle(arguments, keep, marks);
  return entries;
}

PuzzleEntry withFewSums(PuzzleEntry entry, Marks marks) {
  const std::size_t sums = entry.puzzle ? countSums(*entry.puzzle, marks) : 0;
  if (sums <= kMostSums) return entry;
  entry.puzzle.reset();
  entry.error =
      fmt::format("{}: it has {} different sums, and this command's limit is {}; rate and check take more",
                  inQuotes(entry.title), sums, kMostSums);
  return entry;
}

std::vector<PuzzleEntry> puzzlesToWorkThrough(const Arguments& arguments, Marks marks) {
  std::vector<PuzzleEntry> entries = puzzlesOf(arguments, marks);
  for (PuzzleEntry& entry : entries) entry = withFewSums(std::move(entry), marks);
  return entries;
}

std::vector<WalkthroughEntry> walkthroughsOf(const Arguments& arguments) {
  std::vector<WalkthroughEntry> entries =
      readWalkthroughs(readFile(arguments.file), displayName(arguments.file));
  if (arguments.puzzle.empty()) return entries;
  auto entry = entries.begin();
  const auto next = [&] {
    return entry == entries.end() ? std::nullopt : std::optional(std::move(*entry++));
  };
  return {picked<WalkthroughEntry>(next, arguments.puzzle)};
}

Language languageOf(const Arguments& arguments, const std::string& otherwise) {
  const std::string& name = arguments.language;
  if (name.empty()) {
    const std::vector<std::string> codes = Language::codes();
    return Language::builtIn(std::find(codes.begin(), codes.end(), otherwise) == codes.end() ? "en"
                                                                                             : otherwise);
  }
  if (!name.ends_with(".json")) return Language::builtIn(name);
  const std::string json = decodeText(readFile(name), name);
  try {
    Language language = Language::fromJson(json);
    const Language english = Language::builtIn("en");
    if (const std::vector<std::string> faults = language.faultsAgainst(english); !faults.empty()) {
      complain(fmt::format("{}: {}{}; English stands in there", name, faults.front(),
                           faults.size() == 1 ? "" : fmt::format(", and {} more faults", faults.size() - 1)));
    }
    language.completeFrom(english);
    return language;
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
