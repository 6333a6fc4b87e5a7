// A lesson's example as a finished grid to change, and the duels that follow from the changes.
#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/teach/hints/standing.hpp"
#include "dueldoku/teach/learn/drill.hpp"
#include "dueldoku/teach/learn/practice.hpp"
#include "dueldoku/teach/learn/worked_example.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

struct FinishedExample {
  Puzzle puzzle;
  Solution solution;
  /// Where its argument starts.
  Cell cell;
};

FinishedExample finishedExample(const std::string& lesson, const Tutor& tutor) {
  if (hasDrills(lesson)) {
    Drill drill = drillOf(lesson, 0, tutor.language);
    return {std::move(drill.puzzle), std::move(drill.solution), drill.cell};
  }
  const Practice practice = practiceOf(lesson, 0, tutor);
  Puzzle puzzle = practice.puzzle;
  if (!puzzle.board.hasDuels()) throw InputError("the lesson's example has no duels to change");
  puzzle.marks.clear();
  Solution solution = tutor.solutionsOf(puzzle).examples.at(0);
  const std::vector<Mark>& witness = practice.step().witness;
  const auto start = std::ranges::find_if(
      witness, [](const Mark& mark) { return mark.role != Mark::Role::Area && !mark.cells.empty(); });
  return {std::move(puzzle), std::move(solution), start == witness.end() ? 0 : start->cells.front()};
}

/// Shows where the drawn regions or digits break the first rule. Returns whether they do.
bool markBreaches(Puzzle drawn, PlayerScene& scene) {
  drawn.clues.clear();
  const Breaches breaches = breachesIn(drawn);
  scene.repeats = breaches.repeats;
  scene.faults = breaches.strayBorders;
  return !breaches.repeats.empty() || !breaches.misfits.empty() || !breaches.strayBorders.empty() ||
         (std::ranges::count_if(drawn.marks, &Fact::places) == drawn.board.grid().cellCount() &&
          !solutionShownBy(drawn));
}

}  // namespace

Json replySandbox(const Request& request) {
  const FinishedExample example = finishedExample(request.text("lesson"), request.tutor());
  const Grid& grid = example.solution.grid();
  return {{"puzzle", puzzleView(example.puzzle, request.language())},
          {"marks", factList(digitsAndBorders(example.solution), grid)},
          {"cell", grid.name(example.cell)}};
}

Json replyDuels(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  if (!puzzle.board.hasDuels()) throw InputError("\"puzzle\" must have the rules duelling-regions");
  const Grid& grid = puzzle.board.grid();
  const Language& language = request.language();
  const DrawnGrid drawn(grid, puzzle.marks);
  Puzzle shown = puzzle;
  shown.clues = drawn.outcomes();
  PlayerScene scene{shown, puzzle.marks};
  std::vector<std::string> remarks;
  if (markBreaches(puzzle, scene)) remarks.push_back(language.words("sandbox.breach"));
  Facts broken = puzzle.clues;
  std::erase_if(broken, [&](const Fact& clue) { return drawn.keeps(clue); });
  if (!broken.empty())
    remarks.push_back(
        request.tutor().prose(say::message("sandbox.broken").with("facts", sayFacts(broken, grid)), grid));
  scene.faults.insert(scene.faults.end(), broken.begin(), broken.end());
  Json steps = Json::array();
  for (const Step& step : workedScore(drawn, readCell(request.text("cell"), grid), language)) {
    scene.witness = step.witness;
    steps.push_back(workedStepView(step, drawPlayerSvg(scene, language.words("ui.grid")), steps.size()));
  }
  return {{"steps", steps}, {"remarks", remarks}};
}

}  // namespace dueldoku
