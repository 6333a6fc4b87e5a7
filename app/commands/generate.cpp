// The command generate.
#include "dueldoku/setter/generate/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <map>
#include <random>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/app/commands/workers.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku::app {
namespace {

/// A seed that is drawn stands in each title, so it is kept short.
constexpr unsigned kDrawnSeeds = 1'000'000;

const std::map<std::string, Symmetry> kSymmetries{{"none", Symmetry::None},
                                                  {"rotational", Symmetry::HalfTurn},
                                                  {"quarter-turn", Symmetry::QuarterTurn},
                                                  {"mirror", Symmetry::Mirror},
                                                  {"diagonal", Symmetry::Diagonal}};

template <class Value>
std::vector<std::string> namesIn(const std::map<std::string, Value>& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& [name, value] : table) names.push_back(name);
  return names;
}

/// A signal handler may set it, and the workers read it.
std::atomic<bool> interrupted = false;
struct Interruption : std::exception {};

/// The first Ctrl-C ends the search in good order, so that what is found is kept. A second stops the program.
void catchInterrupt() {
  const auto note = [](int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
  };
  if (std::signal(SIGINT, note) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
}

struct GenerateArguments : Arguments {
  Recipe recipe;
  std::optional<std::string> rules;
  std::optional<std::int64_t> size;
  std::optional<std::string> upTo;
  std::string symmetry = "none";
  std::optional<std::int64_t> seed;
  std::optional<std::int64_t> attempts;
  std::optional<std::int64_t> bestOf;
  std::string grid;
  std::string from;
  std::vector<std::string> kinds;
  int count = 1;
  int jobs = 0;
  bool noGivens = false;
};

/// The solution that the puzzle states, or else the only one that it has.
Solution solutionOf(Puzzle puzzle, const std::string& file) {
  const Board& board = puzzle.board;
  const std::vector<int>& regions = board.regionsKnown() ? board.regions : puzzle.statedRegions;
  if (puzzle.statedDigits.empty() || regions.empty()) {
    const exact::Solutions found = exact::findSolutions(puzzle);
    if (found.count == SolutionCount::One && agreesWithStated(found.examples.front(), puzzle))
      return found.examples.front();
    throw InputError(
        fmt::format("{} has no \"{}\" line, and its clues do not settle that{}", file,
                    puzzle.statedDigits.empty() ? "solution" : "solution-regions",
                    puzzle.marks.empty() ? "" : "; --marks-as-clues takes its marks as part of the puzzle"));
  }
  Solution stated{board.size, puzzle.statedDigits, inReadingOrder(regions)};
  puzzle.clues.clear();
  if (!stated.solves(puzzle))
    throw InputError(file + ": its solution repeats a digit, or has a region that is not connected");
  return stated;
}

/// The puzzle of --grid or --from.
Puzzle settersPuzzle(const GenerateArguments& arguments) {
  if (!arguments.grid.empty() && !arguments.from.empty())
    throw InputError("give --grid or --from, not both; --from keeps a draft's solution too");
  if (arguments.rules || arguments.size)
    throw InputError(
        fmt::format("{} brings its own rules and size", arguments.from.empty() ? "--grid" : "--from"));
  const std::vector<PuzzleEntry> entries = puzzlesOf(arguments, Marks::Used);
  if (entries.size() > 1) {
    throw InputError(fmt::format("{}: expected one puzzle, but found {}; pick one with --puzzle",
                                 arguments.file, entries.size()));
  }
  const std::optional<Puzzle>& puzzle = entries.front().puzzle;
  if (!puzzle) throw InputError(entries.front().error);
  return *puzzle;
}

Recipe recipeOf(const GenerateArguments& arguments) {
  Recipe recipe = arguments.recipe;
  recipe.rules = rulesNamed(arguments.rules.value_or("")).value_or(recipe.rules);
  const bool classic = recipe.rules == Rules::Classic || recipe.rules == Rules::Jigsaw;
  recipe.size = static_cast<int>(arguments.size.value_or(classic ? kLargestChaosSize : recipe.size));
  recipe.givens = !arguments.noGivens;
  recipe.symmetry = kSymmetries.at(arguments.symmetry);
  recipe.seed = arguments.seed ? *arguments.seed : std::random_device()() % kDrawnSeeds;
  for (const std::string& kind : arguments.kinds) recipe.kinds.push_back(clueKindsByName().at(kind));
  if (!arguments.file.empty()) {
    const Puzzle puzzle = settersPuzzle(arguments);
    recipe.rules = puzzle.board.rules;
    recipe.size = puzzle.board.size;
    Progress progress("the draft");
    if (arguments.from.empty()) {
      recipe.grid = solutionOf(puzzle, arguments.file);
    } else {
      recipe.draft = draftOf(puzzle, standardCatalogue(), progress.ticker());
    }
  }
  recipe.attempts = static_cast<int>(arguments.attempts.value_or(usualAttempts(recipe)));
  recipe.bestOf = static_cast<int>(arguments.bestOf.value_or(usualBestOf(recipe)));
  return recipe;
}

void requireNotLeftOut(const std::string& technique, const Catalogue& catalogue) {
  const auto asked = [&](const Technique& each) { return each.name == technique; };
  if (std::ranges::any_of(standardCatalogue(), asked) && std::ranges::none_of(catalogue, asked))
    throw InputError(fmt::format("{} is asked for, but --without or --up-to leaves it out", technique));
}

std::optional<Puzzle> generateUntilInterrupted(const Recipe& recipe, int number, const Catalogue& catalogue) {
  std::optional<Puzzle> best;
  const auto stopIfInterrupted = [] {
    if (interrupted) throw Interruption();
  };
  try {
    return generate(recipe, number, catalogue,
                    {.onWork = stopIfInterrupted, .onBest = [&](const Puzzle& puzzle) { best = puzzle; }});
  } catch (const Interruption&) {
    return best;
  }
}

std::string whyStopped(const Recipe& recipe) {
  if (interrupted) return "interrupted";
  if (recipe.grid || (recipe.draft && recipe.draft->settled))
    return "no set of this grid's clues that was tried meets the request";
  return fmt::format("none of {} attempts met the request; ask for less, or raise --attempts",
                     recipe.attempts);
}

int runGenerate(const GenerateArguments& given) {
  GenerateArguments arguments = given;
  arguments.file = arguments.from.empty() ? arguments.grid : arguments.from;
  const Catalogue catalogue =
      arguments.upTo ? taughtUpTo(catalogueOf(arguments), *arguments.upTo) : catalogueOf(arguments);
  const Recipe recipe = recipeOf(arguments);
  requireNotLeftOut(recipe.technique, catalogue);
  requireNotLeftOut(recipe.breakIn, catalogue);
  requireFeasible(recipe, catalogue);
  Output output(arguments);
  catchInterrupt();
  int written = 0;
  bool failed = false;
  {
    Progress progress("");
    progress.makeRoom(fmt::format("0 of {} found", arguments.count));
    Workers workers(arguments.jobs, progress.ticker());
    for (int number = 1; number <= arguments.count && !failed; ++number) {
      workers.add([&, number]() -> Workers::Delivery {
        return [&, number, puzzle = generateUntilInterrupted(recipe, number, catalogue)] {
          failed = failed || !puzzle;
          progress.makeRoom(fmt::format("{} of {} found", number, arguments.count));
          if (!failed) output.add((written++ > 0 ? "---\n" : "") + writeDuel(*puzzle));
          flushPrinted();
        };
      });
    }
    workers.finish([&] { return failed; });
  }
  output.finish(failed ? kNegative : kDone);
  if (!failed) return kDone;
  complain(fmt::format("found {} of {} puzzles: {}", written, arguments.count, whyStopped(recipe)));
  return kNegative;
}

}  // namespace

Command generateCommand() {
  const auto arguments = std::make_shared<GenerateArguments>();
  Recipe& recipe = arguments->recipe;
  const Options options{
      {"--rules",
       "duelling-regions by default",
       &arguments->rules,
       {"duelling-regions", "chaos", "jigsaw", "classic"}},
      {"--size",
       "6 by default, and 9 for jigsaw and classic",
       &arguments->size,
       {},
       Option::Range{kSmallestSize, kLargestSize}},
      {"--stars",
       "Exactly this many; by default any puzzle that needs no what-if",
       &recipe.stars,
       {},
       Option::Range{1, kMostStars}},
      {"--technique", "The puzzle must need this technique", &recipe.technique},
      {"--up-to", "It needs only the techniques taught up to this one", &arguments->upTo},
      {"--without", "Techniques or families that it must do without", &arguments->without},
      {"--no-givens", "No given digit", &arguments->noGivens},
      {"--symmetry", "Of the clues' places", &arguments->symmetry, namesIn(kSymmetries)},
      {"--grid", "A puzzle whose solution is to be used", &arguments->grid},
      {"--from", "A draft whose clues, marks and solution are to be kept", &arguments->from},
      {"--max-clues", "At most this many clues", &recipe.mostClues, {}, Option::Range{1, kEndless}},
      {"--clues", "The kinds of clue to use; all by default", &arguments->kinds, namesIn(clueKindsByName())},
      {"--open-with", "No digit is found without this technique, and the rest is easier", &recipe.breakIn},
      {"--best-of",
       "Keep the best of so many puzzles: few clues, a clear break-in, no late spike",
       &arguments->bestOf,
       {},
       Option::Range{1, kEndless}},
      {"--count", "How many puzzles", &arguments->count, {}, Option::Range{1, 1'000'000'000}},
      {"--seed",
       "The same seed gives the same puzzles; drawn at random by default",
       &arguments->seed,
       {},
       Option::Range{0}},
      {"--attempts",
       "How many fresh starts to make for each puzzle",
       &arguments->attempts,
       {},
       Option::Range{1, kEndless}},
      jobsOption(arguments->jobs)};
  return commandOn(arguments, "generate", "New puzzles, as a .duel file with solutions",
                   {options, readingOptions(*arguments), outputOptions(*arguments, {})}, runGenerate);
}

}  // namespace dueldoku::app
