// Choosing a puzzle to explain: a file's text, and puzzles as pictures with their stars.
#include <nlohmann/json.hpp>

#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/text_decoder.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/page_files.hpp"
#include "dueldoku/web/requests/reading.hpp"

namespace dueldoku {
namespace {

Json previewOf(const Puzzle& puzzle, const Language& language) {
  requireFewFacts(puzzle);
  const Position start(puzzle);
  const Scene scene{.puzzle = puzzle, .position = start, .pencilMarks = false};
  return {{"text", writeDuel(puzzle)},
          {"title", puzzle.title},
          {"byline", language.words(sayByline(puzzle))},
          {"marked", !puzzle.marks.empty()},
          {"svg", drawInlineSvg(scene, language.words("ui.grid"))}};
}

Json previewsOf(std::string_view text, const Request& request) {
  return readingOf(text, request,
                   [&](const Puzzle& puzzle) { return previewOf(puzzle, request.language()); });
}

}  // namespace

// The page leaves a file's encoding to the engine, so that it reads just as on the command line.
Json replyDecode(const Request& request) {
  return {{"text", decodeText(request.bytes("bytes"), request.text("name"))}};
}

Json replyPreview(const Request& request) { return previewsOf(request.text("text"), request); }

Json replyGallery(const Request& request) {
  return previewsOf(galleryFiles().at("web/gallery/gallery.duel"), request);
}

// A tile's address holds its puzzle's text, which must not give the answer away.
Json replyShowcase(const Request& request) {
  return readingOf(galleryFiles().at("corpus/showcase.duel"), request, [&](Puzzle puzzle) {
    puzzle.statedDigits.clear();
    puzzle.statedRegions.clear();
    return previewOf(puzzle, request.language());
  });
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
