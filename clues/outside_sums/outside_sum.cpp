#include "dueldoku/clues/outside_sums/outside_sum.hpp"

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku::clues::outside_sums {
namespace {

bool runHolds(const Fact& clue, const Solution& solution) {
  const auto& outside = detailsOf<Outside>(clue);
  const Path run = solution.run(clue.a, outside.inwards);
  if (isOfKind(clue, kXSum) && solution.digits[clue.a] != std::ssize(run)) return false;
  return outside.numbers.front() == kAnyNumber || outside.numbers.front() == digitSumOf(run, solution);
}

int encodeRun(const Fact& clue, const Grid& /*grid*/, Clauses& clauses) {
  const auto& outside = detailsOf<Outside>(clue);
  std::vector<int> parts;
  if (outside.numbers.front() != kAnyNumber)
    parts.push_back(clauses.holds(Fact::totalIn(clue.a, outside.inwards, {outside.numbers.front()})));
  if (isOfKind(clue, kXSum))
    parts.push_back(clauses.equal(clauses.digit(clue.a), clauses.runLength(clue.a, outside.inwards)));
  return clauses.allOf(std::move(parts));
}

Sketch sketchRun(const Fact& clue) {
  Sketch sketch = sketchOutside(clue);
  if (isOfKind(clue, kXSum)) {
    sketch.frame = Sketch::Frame::Circle;
  } else {
    sketch.outside.front().insert(0, "Σ");
  }
  return sketch;
}

std::string draftRun(const Solution& solution, const ClueKind::Dice& below) {
  const Outside outside = randomOutside(solution.grid(), below);
  const int sum = digitSumOf(solution.run(outside.line.front(), outside.inwards), solution);
  return writeRunStart(outside.line.front(), outside.inwards, solution.grid()) + "=" +
         writeNumberOrAny(below(4) == 0 ? kAnyNumber : sum);
}

Fact readRun(const ClueKind& kind, ClueText& text) {
  Outside outside = readOutside(text);
  outside.numbers = {readNumberOrAny(text, 1, text.grid().houseTotal())};
  if (&kind == &kOutsideSum && outside.numbers.front() == kAnyNumber)
    text.fail("with \"?\" it says nothing; only an x-sum may have that");
  return outsideClue(kind, text.grid(), std::move(outside));
}

}  // namespace

const ClueKind kOutsideSum{.name = "outside-sum",
                           .key = "outside-sums",
                           .form = ClueKind::Form::Own,
                           .holdsIn = runHolds,
                           .encode = encodeRun,
                           .sketch = sketchRun,
                           .draft = draftRun,
                           .where = "where.outside",
                           .example = "(r1c3,S)=12",
                           .read = readRun,
                           .write = writeOutside,
                           .words = sayOutside};
const ClueKind kXSum{.name = "x-sum",
                     .key = "outside-sums",
                     .form = ClueKind::Form::Own,
                     .holdsIn = runHolds,
                     .encode = encodeRun,
                     .sketch = sketchRun,
                     .draft = draftRun,
                     .where = "where.outside",
                     .example = "(r1c3,S)=12",
                     .read = readRun,
                     .write = writeOutside,
                     .words = sayOutside};

std::vector<const ClueKind*> kinds() { return {&kOutsideSum, &kXSum}; }

}  // namespace dueldoku::clues::outside_sums
