#include "support.hpp"

#include <algorithm>
#include <sstream>

#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku::test {

std::string sourcePath(const std::string& relative) { return DUELDOKU_SOURCE_DIR "/" + relative; }
std::string contentOf(const std::string& path) { return app::readFile(path); }

std::vector<Puzzle> corpus(const std::string& name) {
  std::vector<Puzzle> puzzles;
  for (PuzzleEntry& entry : readPuzzles(contentOf(sourcePath("corpus/" + name + ".duel")), name)) {
    puzzles.push_back(std::move(entry.puzzle.value()));
  }
  return puzzles;
}

Puzzle modelPuzzle() {
  const std::vector<Puzzle> puzzles = corpus("direct-6x6");
  return *std::find_if(puzzles.begin(), puzzles.end(),
                       [](const Puzzle& each) { return each.title == "direct-6x6-12-1"; });
}

Puzzle puzzleOf(int size, const std::string& clues, const std::string& rules) {
  const std::size_t space = rules.find(' ');
  std::string text = "size: " + std::to_string(size) + "\nrules: " + rules.substr(0, space);
  if (space != std::string::npos) text += "\nregions:" + rules.substr(space);
  Puzzle puzzle = readPuzzle(text, "test");
  puzzle.clues = factsOf(clues, puzzle.board);
  return puzzle;
}

Facts factsOf(const std::string& text, const Board& board) {
  Facts facts;
  std::istringstream words(text);
  for (std::string word; words >> word;) facts.push_back(readFact(word, board));
  return facts;
}

std::string textOf(const Facts& facts, const Grid& grid) {
  std::string text;
  for (const Fact& fact : facts) text.append(text.empty() ? "" : " ").append(writeFact(fact, grid));
  return text;
}

const Catalogue& catalogue() {
  static const Catalogue kCatalogue = standardCatalogue();
  return kCatalogue;
}

const Technique& techniqueNamed(const std::string& name) {
  const auto found = std::find_if(catalogue().begin(), catalogue().end(),
                                  [&](const Technique& each) { return each.name == name; });
  return catalogue().at(found - catalogue().begin());
}

const Language& english() {
  static const Language kEnglish = Language::builtIn("en");
  return kEnglish;
}

Walkthrough walkOf(const Puzzle& puzzle, SolveOptions options) {
  countWithExactSolver(options, puzzle, exact::kDefaultSearchLimit);
  return walkThrough(puzzle, catalogue(), english(), options);
}

Moves movesOf(const Technique& technique, const State& state) {
  Moves moves;
  for (int site = 0; site < siteCount(technique.sites, state.grid()); ++site)
    findMoves(technique, state, site, moves);
  return moves;
}

std::vector<const Step*> allSteps(const Steps& steps) {
  std::vector<const Step*> all;
  for (const Step& step : steps) {
    all.push_back(&step);
    for (const Case& each : step.cases) {
      const std::vector<const Step*> inner = allSteps(each.steps);
      all.insert(all.end(), inner.begin(), inner.end());
    }
  }
  return all;
}

std::optional<Step> stepFor(const std::string& name, const Puzzle& puzzle, const Facts& wanted) {
  const Technique& technique = techniqueNamed(name);
  Justifier justifier(puzzle.board);
  const State state(puzzle);
  std::optional<Step> step;
  for (int site = 0; !step && site < siteCount(technique.sites, state.grid()); ++site) {
    step = justifier.justify({technique, site, wanted}, state);
  }
  return step;
}

Step told(const std::string& name, int size, const std::string& clues, const std::string& wanted) {
  Walkthrough walk;
  walk.puzzle = puzzleOf(size, clues);
  walk.steps = {stepFor(name, walk.puzzle, factsOf(wanted, walk.puzzle.board)).value()};
  narrate(walk, english());
  return walk.steps.front();
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace dueldoku::test
