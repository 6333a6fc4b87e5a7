#include "dueldoku/explain/pages/verdict.hpp"

#include <algorithm>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/explain/words/fact_words.hpp"

namespace dueldoku {
namespace {

/// The message `stem` + "." + how the walkthrough ends.
Phrase byEnding(const std::string& stem, const Walkthrough& walk) {
  if (walk.answer)
    return say::message(stem + ".answer").with("fact", sayFact(*walk.answer, walk.puzzle.board.grid()));
  return say::message(stem + "." + std::string(walk.outOfWork ? "out-of-work" : nameOf(walk.status)));
}

Phrase sayClue(const Fact& clue) {
  if (clue.kind == Fact::Kind::Clue) return sayWhereClueIs(clue);
  if (clue.kind == Fact::Kind::Score)
    return say::message("where.score")
        .with("score", say::points(clue.points.min()))
        .with("cell", say::cell(clue.a));
  return say::message(clue.kind == Fact::Kind::Tie ? "unused.diamond" : "unused.arrow")
      .with("cells", say::allCells(CellSet{clue.a, clue.b}));
}

Phrase sayLength(const Steps& steps, int ideas) {
  const auto whatIfs =
      std::count_if(steps.begin(), steps.end(), [](const Step& step) { return !step.cases.empty(); });
  return say::message("verdict.length")
      .with("ideas", say::message("count.ideas").with("count", ideas))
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

Phrase sayGuide(const Puzzle& puzzle) {
  return puzzle.board.regionsKnown() ? say::sentences() : say::message("guide.pieces");
}

Phrase sayTextGuide(const Puzzle& puzzle) {
  Phrase guide = say::sentences({say::message("guide.text")});
  if (puzzle.board.hasDuels()) guide.add(say::message("guide.duels"));
  return guide;
}

Phrase sayVerdict(const Walkthrough& walk, const std::vector<Idea>& ideas, const std::vector<int>& keyMoves,
                  const Language& language) {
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
  verdict.add(sayLength(walk.steps, static_cast<int>(ideas.size())));
  if (walk.answer || keyMoves.empty()) return verdict;
  const auto crux = std::find_if(ideas.begin(), ideas.end(),
                                 [&](const Idea& idea) { return keyMoves.front() < idea.last; });
  verdict.add(say::message("verdict.crux")
                  .with("number", static_cast<int>(crux - ideas.begin()) + 1)
                  .with("title", say::text(crux->title))
                  .with("step", keyMoves.front() + 1));
  return verdict;
}

Phrase sayEndingTitle(const Walkthrough& walk) { return byEnding("ending-title", walk); }

Phrase sayEnding(const Walkthrough& walk, const Facts& unusedClues, const std::string& code) {
  Phrase ending = say::sentences({byEnding("ending", walk)});
  Phrase clues = say::allOf();
  for (const Fact& clue : unusedClues) clues.add(sayClue(clue));
  if (!unusedClues.empty()) ending.add(say::message("ending.unused").with("clues", std::move(clues)));
  if (walk.solution && !agreesWithStated(*walk.solution, walk.puzzle))
    ending.add(say::message("stated-differs"));
  if (!code.empty()) ending.add(say::message("ending.code").with("code", say::text(code)));
  return ending;
}

}  // namespace dueldoku
