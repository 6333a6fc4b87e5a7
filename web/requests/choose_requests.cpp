// Choosing a puzzle to explain: a file's text, and puzzles as pictures with their stars.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/page_files.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostPreviews = 200;

Json previewOf(const Puzzle& puzzle, const Language& language) {
  const Position start(puzzle);
  const Scene scene{.puzzle = puzzle, .position = start, .pencilMarks = false};
  return {{"text", writeDuel(puzzle)},
          {"title", puzzle.title},
          {"byline", language.words(sayByline(puzzle))},
          {"marked", !puzzle.marks.empty()},
          {"svg", drawInlineSvg(scene, language.words("ui.grid"))}};
}

Json previewsOf(std::string_view text, const Language& language) {
  const std::vector<PuzzleEntry> entries = readPuzzles(text, "the text");
  if (entries.size() > kMostPreviews)
    throw InputError(
        fmt::format("the text has {} puzzles, and the page takes {}", entries.size(), kMostPreviews));
  Json reply{{"puzzles", Json::array()}, {"faults", Json::array()}, {"notes", Json::array()}};
  for (const PuzzleEntry& entry : entries) {
    for (const std::string& note : entry.notes) reply["notes"].push_back(note);
    if (entry.puzzle) {
      requireFewFacts(*entry.puzzle);
      reply["puzzles"].push_back(previewOf(*entry.puzzle, language));
    } else {
      reply["faults"].push_back(entry.error);
    }
  }
  return reply;
}

}  // namespace

// The page leaves a file's encoding to the engine, so that it reads just as on the command line.
Json replyDecode(const Request& request) {
  return {{"text", decodeText(request.bytes("bytes"), request.text("name"))}};
}

Json replyPreview(const Request& request) { return previewsOf(request.text("text"), request.language()); }

Json replyGallery(const Request& request) {
  return previewsOf(galleryFiles().at("web/gallery/gallery.duel"), request.language());
}

Json replyStars(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Tutor& tutor = request.tutor();
  SolveOptions options = tutor.solving;
  countWithExactSolver(options, puzzle, tutor.searching.conflicts);
  const std::optional<Rating> rating = rate(puzzle, tutor.catalogue, options).rating;
  return {{"stars", rating ? rating->stars : 0}};
}

}  // namespace dueldoku
