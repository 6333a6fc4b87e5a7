#include "dueldoku/api/dueldoku.hpp"

#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/explain/pages/html_page.hpp"
#include "dueldoku/explain/pages/markdown_page.hpp"
#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/rating/rating.hpp"

namespace dueldoku {
namespace {

SolveOptions optionsFor(const Puzzle& puzzle) {
  SolveOptions options;
  countWithExactSolver(options, puzzle, exact::kDefaultSearchLimit);
  return options;
}

}  // namespace

std::vector<Puzzle> puzzlesIn(std::string_view text, const std::string& name) {
  std::vector<Puzzle> puzzles;
  for (PuzzleEntry& entry : readPuzzles(text, name)) {
    if (!entry.puzzle) throw InputError(entry.error);
    puzzles.push_back(std::move(*entry.puzzle));
  }
  return puzzles;
}

Walkthrough explain(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language) {
  return walkThrough(puzzle, catalogue, language, optionsFor(puzzle));
}

std::optional<Rating> grade(const Puzzle& puzzle, const Catalogue& catalogue) {
  return rate(puzzle, catalogue, optionsFor(puzzle)).rating;
}

std::string publish(const Walkthrough& walk, PageFormat format, const Language& language) {
  if (format == PageFormat::Text) return writeText(walk, language, {}, {});
  if (format == PageFormat::Markdown) return writeMarkdown(walk, language, {}, {});
  return format == PageFormat::Html ? writeHtml(walk, language, {}) : writeWalkthrough(walk) + "\n";
}

}  // namespace dueldoku
