// Opening a puzzle, drawing it, and hints.
#include <nlohmann/json.hpp>

#include "dueldoku/teach/hints/standing.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/reading.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

/// The answer that a file states, as the marks with which a setter would have drawn it.
Facts statedMarks(const Puzzle& puzzle) {
  Facts marks;
  const std::vector<int>& regions = puzzle.statedRegions;
  for (Cell cell = 0; cell < static_cast<int>(puzzle.statedDigits.size()); ++cell)
    marks.push_back(Fact::digitIs(cell, puzzle.statedDigits[cell]));
  for (const Edge edge : puzzle.board.grid().edges()) {
    if (!regions.empty() && !puzzle.board.regionsKnown() && regions[edge.near] != regions[edge.far])
      marks.push_back(Fact::separate(edge.near, edge.far));
  }
  return marks;
}

}  // namespace

Json replyRead(const Request& request) {
  return readingOf(request.text("text"), request, [&](const Puzzle& puzzle) {
    requireFitsPage(puzzle);
    Json view = puzzleView(puzzle, request.language());
    if (request.flag("withSolution")) view["solution"] = factList(statedMarks(puzzle), puzzle.board.grid());
    return view;
  });
}

Json replyDraw(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Breaches breaches = breachesIn(puzzle);
  PlayerScene scene = request.sceneOf(puzzle);
  scene.faults = request.facts("faults", puzzle.board);
  scene.offers = request.facts("offers", puzzle.board);
  scene.repeats = breaches.repeats;
  if (request.flag("showBreaches")) {
    scene.faults.insert(scene.faults.end(), breaches.strayBorders.begin(), breaches.strayBorders.end());
    for (const CellSet misfit : breaches.misfits)
      std::ranges::copy(misfit.list(), std::back_inserter(scene.area));
  }
  return {{"svg", drawPlayerSvg(scene, request.language().words("ui.grid"))},
          {"standing", nameOf(standingOf(puzzle, request.tutor()))},
          {"repeats", cellList(breaches.repeats, puzzle.board.grid())}};
}

Json replyHint(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const int level = request.number("level", 1, kTopLevel);
  const Tutor& full = request.tutor();
  const std::string taught = request.text("taught");
  const Catalogue catalogue = taught.empty() ? full.catalogue : taughtUpTo(full.catalogue, taught);
  const Tutor tutor{catalogue, full.language, full.solving, full.searching};
  // The command goes on until every edge is decided, but the page has said "solved" once the regions show.
  const Hint hint = solutionShownBy(puzzle) ? Hint{Hint::Kind::Solved, puzzle}
                                            : hintFor(puzzle, tutor, request.flag("why"));
  return hintView(hint, level, request.sceneOf(puzzle), tutor);
}

}  // namespace dueldoku
