// Opening a puzzle, drawing it, and hints.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostPasted = 200;

const char* standingOf(const Puzzle& puzzle) {
  if (const std::optional<Solution> shown = gridShownBy(puzzle))
    return shown->solves(puzzle) ? "solved" : "wrong";
  const State state(withMarksAsClues(puzzle));
  for (const Cell cell : state.grid().allCells()) {
    if (state.digit(cell) == 0) return "open";
  }
  return "regions-open";
}

}  // namespace

Json replyRead(const Request& request) {
  const std::vector<PuzzleEntry> entries = readPuzzles(request.text("text"), "the text");
  if (entries.size() > kMostPasted)
    throw InputError(
        fmt::format("the text has {} puzzles, and the page takes {}", entries.size(), kMostPasted));
  Json reply{{"puzzles", Json::array()}, {"faults", Json::array()}, {"notes", Json::array()}};
  for (const PuzzleEntry& entry : entries) {
    for (const std::string& note : entry.notes) reply["notes"].push_back(note);
    try {
      if (!entry.puzzle) throw InputError(entry.error);
      requireFitsPage(*entry.puzzle);
      reply["puzzles"].push_back(puzzleView(*entry.puzzle, request.language()));
    } catch (const InputError& error) {
      reply["faults"].push_back(error.what());
    }
  }
  return reply;
}

Json replyDraw(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  PlayerScene scene = request.sceneOf(puzzle);
  scene.faults = request.facts("faults", puzzle.board);
  scene.offers = request.facts("offers", puzzle.board);
  return {{"svg", drawPlayerSvg(scene, request.language().words("ui.grid"))},
          {"standing", standingOf(puzzle)}};
}

Json replyHint(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const int level = request.number("level", 1, kTopLevel);
  const Tutor& full = request.tutor();
  const std::string taught = request.text("taught");
  const Catalogue catalogue = taught.empty() ? full.catalogue : taughtUpTo(full.catalogue, taught);
  const Tutor tutor{catalogue, full.language, full.solving, full.searching};
  return hintView(hintFor(puzzle, tutor, request.flag("why")), level, request.sceneOf(puzzle), tutor);
}

}  // namespace dueldoku
