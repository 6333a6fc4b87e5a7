// Opening a puzzle, drawing it, and hints.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/hints/standing.hpp"
#include "dueldoku/teach/learn/lessons.hpp"
#include "dueldoku/teach/reader_words.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostPasted = 200;
constexpr const char* kPastedName = "the text";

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

std::vector<PuzzleEntry> pastedEntries(const std::string& text, ReadOptions options) {
  std::vector<PuzzleEntry> entries = readPuzzles(text, kPastedName, options);
  if (entries.size() > kMostPasted)
    throw InputError(
        fmt::format("the text has {} puzzles, and the page takes {}", entries.size(), kMostPasted));
  return entries;
}

std::ptrdiff_t countRead(const std::vector<PuzzleEntry>& entries) {
  return std::ranges::count_if(entries, [](const PuzzleEntry& entry) { return entry.puzzle.has_value(); });
}

}  // namespace

Json replyRead(const Request& request) {
  const std::string text = request.text("text");
  const bool manyLines = text.find('\n') < text.find_last_not_of(" \t\r\n");
  const auto worded = [&](std::string_view message) {
    return inReadersWords(message, kPastedName, manyLines, request.language());
  };
  ReadOptions options{.ignoreUnknown = request.flag("ignoreUnknown"),
                      .marksAsClues = request.flag("marksAsClues")};
  std::vector<PuzzleEntry> entries;
  try {
    entries = pastedEntries(text, options);
  } catch (const InputError& error) {
    throw InputError(worded(error.what()));
  }
  Json reply{{"puzzles", Json::array()}, {"faults", Json::array()}, {"notes", Json::array()}};
  const bool withSolution = request.flag("withSolution");
  for (const PuzzleEntry& entry : entries) {
    for (const std::string& note : entry.notes) reply["notes"].push_back(worded(note));
    try {
      if (!entry.puzzle) throw InputError(entry.error);
      requireFitsPage(*entry.puzzle);
      Json view = puzzleView(*entry.puzzle, request.language());
      if (withSolution) view["solution"] = factList(statedMarks(*entry.puzzle), entry.puzzle->board.grid());
      reply["puzzles"].push_back(std::move(view));
    } catch (const InputError& error) {
      reply["faults"].push_back(worded(error.what()));
    }
  }
  options.ignoreUnknown = true;
  reply["canIgnore"] =
      !reply["faults"].empty() && countRead(pastedEntries(text, options)) > countRead(entries);
  return reply;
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
