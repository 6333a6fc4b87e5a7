// A draft's solve path, and the clues that would carry it on.
#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/setter/solve_path.hpp"
#include "dueldoku/web/requests/drafts.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

/// With the cells of the clues shaded.
std::string drawAfterIdea(const Puzzle& puzzle, const Position& position, const Facts& clues,
                          const Language& language) {
  CellSet cells;
  for (const Fact& clue : clues) {
    for (const Cell cell : clue.mentions()) cells.add(cell);
  }
  Step shading;
  if (!cells.empty()) shading.witness = {{Mark::Role::Area, cells.list()}};
  return drawInlineSvg({puzzle, position, &shading}, language.words("ui.grid"));
}

}  // namespace

Json replyPath(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Grid& grid = puzzle.board.grid();
  const Tutor& tutor = request.tutor();
  const Language& language = tutor.language;
  const SolvePath path = solvePathOf(puzzle, tutor.catalogue, language, tutor.solving.onWork);
  Json ideas = Json::array();
  Position position(puzzle);
  for (const Idea& idea : path.walk.ideas) {
    const Facts& clues = path.firstUsed[ideas.size()];
    const auto steps = std::span(path.walk.steps).subspan(idea.first - 1, idea.last - idea.first + 1);
    for (const Step& step : steps) position.advance(step);
    const Step& hardest = *std::ranges::max_element(steps, {}, &Step::difficulty);
    ideas.push_back(
        {{"title", idea.title},
         {"result", idea.result},
         {"hardest", language.words(say::message("set.idea-hardest")
                                        .with("technique", language.titleOf(hardest.technique))
                                        .with("rating", language.decimal(onScale(hardest.difficulty))))},
         {"clues", factViews(clues, grid, language)},
         {"svg", drawAfterIdea(puzzle, position, clues, language)}});
  }
  return {{"status", nameOf(path.walk.status)},
          {"ideas", ideas},
          {"unused", factViews(path.unused, grid, language)}};
}

Json replyOpeners(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Tutor& tutor = request.tutor();
  const std::optional<Solution> solution = solutionSent(request, puzzle.board);
  if (!solution || !solution->solves(puzzle))
    throw InputError(R"("digits" and "regions" must be a solution of the puzzle)");
  Json openers = Json::array();
  for (const Opener& opener : openersOf(puzzle, *solution, tutor.catalogue, tutor.solving.onWork)) {
    Json view = factViews({opener.clue}, puzzle.board.grid(), tutor.language).front();
    view["opens"] =
        tutor.language.words(say::message("set.opens")
                                 .with("technique", tutor.language.titleOf(opener.technique->name))
                                 .with("digits", opener.digits)
                                 .with("edges", opener.edges));
    openers.push_back(std::move(view));
  }
  return {{"openers", openers}};
}

}  // namespace dueldoku
