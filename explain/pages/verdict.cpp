#include "dueldoku/explain/pages/verdict.hpp"

#include <algorithm>

#include "dueldoku/explain/path/phases.hpp"
#include "dueldoku/explain/words/fact_words.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kBreakInSteps = 3;

/// The message `stem` + "." + how the walkthrough ends.
Phrase byEnding(const std::string& stem, const Walkthrough& walk) {
  if (walk.answer)
    return say::message(stem + ".answer").with("fact", sayFact(*walk.answer, walk.puzzle.board.grid()));
  return say::message(stem + "." + std::string(walk.outOfWork ? "out-of-work" : nameOf(walk.status)));
}

Phrase sayLength(const Steps& steps) {
  const auto whatIfs =
      std::count_if(steps.begin(), steps.end(), [](const Step& step) { return !step.cases.empty(); });
  return say::message("verdict.length")
      .with("steps", say::message("count.steps").with("count", static_cast<int>(steps.size())))
      .with("what-ifs", say::message("count.what-ifs").with("count", static_cast<int>(whatIfs)));
}

}  // namespace

std::string starsOf(const Rating& rating) {
  std::string stars;
  for (int star = 0; star < kMostStars; ++star) stars += star < rating.stars ? "★" : "☆";
  return stars;
}

Phrase sayByline(const Puzzle& puzzle) {
  Phrase byline =
      say::sentences({say::message("byline")
                          .with("rules", say::message("rules." + std::string(nameOf(puzzle.board.rules))))
                          .with("size", puzzle.board.size)});
  if (!puzzle.author.empty())
    byline.add(say::message("byline.author").with("author", say::text(puzzle.author)));
  if (!puzzle.source.empty())
    byline.add(say::message("byline.source").with("source", say::text(puzzle.source)));
  return byline;
}

Phrase sayBreakIn(const Walkthrough& walk) {
  const Grid& grid = walk.puzzle.board.grid();
  Phrase place = sayPlace(std::span(walk.steps).first(std::min(kBreakInSteps, walk.steps.size())), grid);
  return place.key == "place.everywhere" ? sayPlace(std::span(walk.steps).first(1), grid) : place;
}

Phrase sayVerdict(const Walkthrough& walk, const std::vector<int>& keyMoves, const Language& language) {
  Phrase verdict = say::sentences();
  if (walk.rating) {
    verdict.add(say::message("verdict.rating")
                    .with("stars", say::text(starsOf(*walk.rating)))
                    .with("count", walk.rating->stars)
                    .with("rating", language.decimal(onScale(walk.rating->hardest)))
                    .with("effort", language.decimal(walk.rating->effort)));
  } else if (walk.status != Status::Solved) {
    verdict.add(byEnding("verdict", walk));
  }
  if (walk.steps.empty()) return verdict;
  verdict.add(sayLength(walk.steps));
  if (walk.answer) return verdict;
  verdict.add(say::message("verdict.break-in").with("place", sayBreakIn(walk)));
  Phrase moves = say::allOf();
  for (const int index : keyMoves) {
    const Step& step = walk.steps[index];
    const Cell focus = focusOf(step);
    moves.add(say::message(focus == kNoCell ? "verdict.key-move" : "verdict.key-move-at")
                  .with("number", index + 1)
                  .with("technique", language.titleOf(step.technique))
                  .with("cell", say::cell(focus)));
  }
  if (!moves.parts.empty()) verdict.add(say::message("verdict.key-moves").with("moves", std::move(moves)));
  return verdict;
}

Phrase sayEndingTitle(const Walkthrough& walk) { return byEnding("ending-title", walk); }

Phrase sayEnding(const Walkthrough& walk, const std::string& code) {
  Phrase ending = say::sentences({byEnding("ending", walk)});
  if (walk.solution && !agreesWithStated(*walk.solution, walk.puzzle))
    ending.add(say::message("stated-differs"));
  if (!code.empty()) ending.add(say::message("ending.code").with("code", say::text(code)));
  return ending;
}

}  // namespace dueldoku
