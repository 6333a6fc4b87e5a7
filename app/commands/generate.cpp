// The command generate.
#include "dueldoku/setter/generate/generate.hpp"

#include <fmt/format.h>

#include <map>
#include <random>

#include <algorithm>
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

struct GenerateArguments : Arguments {
  Recipe recipe;
  std::optional<std::string> rules;
  std::optional<std::int64_t> size;
  std::optional<std::string> upTo;
  std::string symmetry = "none";
  std::optional<std::int64_t> seed;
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

void takeSettersGrid(const GenerateArguments& arguments, Recipe& recipe) {
  if (arguments.rules || arguments.size) throw InputError("--grid brings its own rules and size");
  const std::vector<PuzzleEntry> entries = puzzlesOf(arguments, Marks::Used);
  if (entries.size() > 1) {
    throw InputError(fmt::format("{}: expected one puzzle, but found {}; pick one with --puzzle",
                                 arguments.file, entries.size()));
  }
  const std::optional<Puzzle>& puzzle = entries.front().puzzle;
  if (!puzzle) throw InputError(entries.front().error);
  recipe.rules = puzzle->board.rules;
  recipe.size = puzzle->board.size;
  recipe.grid = solutionOf(*puzzle, arguments.file);
}

Recipe recipeOf(const GenerateArguments& arguments) {
  Recipe recipe = arguments.recipe;
  recipe.rules = rulesNamed(arguments.rules.value_or("")).value_or(recipe.rules);
  const bool classic = recipe.rules == Rules::Classic || recipe.rules == Rules::Jigsaw;
  recipe.size = static_cast<int>(arguments.size.value_or(classic ? kLargestChaosSize : recipe.size));
  recipe.givens = !arguments.noGivens;
  recipe.symmetry = kSymmetries.at(arguments.symmetry);
  recipe.seed = arguments.seed ? *arguments.seed : std::random_device()() % kDrawnSeeds;
  if (!arguments.file.empty()) takeSettersGrid(arguments, recipe);
  return recipe;
}

int runGenerate(const GenerateArguments& arguments) {
  const Catalogue catalogue =
      arguments.upTo ? taughtUpTo(catalogueOf(arguments), *arguments.upTo) : catalogueOf(arguments);
  const Recipe recipe = recipeOf(arguments);
  const auto asked = [&](const Technique& each) { return each.name == recipe.technique; };
  if (const Catalogue all = standardCatalogue();
      std::any_of(all.begin(), all.end(), asked) && std::none_of(catalogue.begin(), catalogue.end(), asked))
    throw InputError(
        fmt::format("{} is asked for, but --without or --up-to leaves it out", recipe.technique));
  requireFeasible(recipe, catalogue);
  Output output(arguments);
  int written = 0;
  bool failed = false;
  {
    Progress progress("");
    progress.makeRoom("puzzle 1");
    Workers workers(arguments.jobs, progress.ticker());
    for (int number = 1; number <= arguments.count && !failed; ++number) {
      workers.add([&, number]() -> Workers::Delivery {
        return [&, number, puzzle = generate(recipe, number, catalogue)] {
          failed = failed || !puzzle;
          progress.makeRoom(fmt::format("puzzle {}", number + 1));
          if (!failed) output.add((written++ > 0 ? "---\n" : "") + writeDuel(*puzzle));
        };
      });
    }
    workers.finish([&] { return failed; });
  }
  output.finish(failed ? kNegative : kDone);
  if (!failed) return kDone;
  complain(fmt::format(
      "found {} of {} puzzles: {}", written, arguments.count,
      recipe.grid ? "no set of this grid's clues that was tried meets the request"
                  : fmt::format("none of {} attempts met the request; ask for less, or raise --attempts",
                                recipe.attempts)));
  return kNegative;
}

}  // namespace

Command generateCommand() {
  const auto arguments = std::make_shared<GenerateArguments>();
  Recipe& recipe = arguments->recipe;
  std::vector<std::string> symmetries;
  symmetries.reserve(kSymmetries.size());
  for (const auto& [name, symmetry] : kSymmetries) symmetries.push_back(name);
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
      {"--symmetry", "Of the clues' places", &arguments->symmetry, symmetries},
      {"--grid", "A puzzle whose solution is to be used", &arguments->file},
      {"--count", "How many puzzles", &arguments->count, {}, Option::Range{1, 1'000'000'000}},
      {"--seed",
       "The same seed gives the same puzzles; drawn at random by default",
       &arguments->seed,
       {},
       Option::Range{0}},
      {"--attempts",
       "How many sets of clues to try for each puzzle; 200 by default",
       &recipe.attempts,
       {},
       Option::Range{1}},
      jobsOption(arguments->jobs)};
  return commandOn(arguments, "generate", "New puzzles, as a .duel file with solutions",
                   {options, readingOptions(*arguments), outputOptions(*arguments, {})}, runGenerate);
}

}  // namespace dueldoku::app
