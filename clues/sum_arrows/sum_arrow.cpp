#include "dueldoku/clues/sum_arrows/sum_arrow.hpp"

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku::clues::sum_arrows {
namespace {

bool arrowHolds(const Fact& arrow, const Solution& solution) {
  return solution.digits[arrow.a] == digitSumOf(std::span(detailsOf<Path>(arrow)).subspan(1), solution);
}

int encodeArrow(const Fact& arrow, const Grid& grid, Clauses& clauses) {
  std::vector<Amount> shaft;
  for (const Cell cell : arrow.cells.without(arrow.a)) shaft.push_back(clauses.digit(cell));
  return clauses.equal(clauses.digit(arrow.a), clauses.sum(shaft, grid.size() + 1));
}

Sketch sketchArrow(const Fact& arrow) {
  return {.path = detailsOf<Path>(arrow), .stroke = Sketch::Stroke::Arrow};
}

std::string draftArrow(const Solution& solution, const ClueKind::Dice& below) {
  const int length = below(8) == 0 ? 2 : 3 + below(2);
  return writeCells(randomPath(solution.grid(), length, true, below), solution.grid());
}

Fact readArrow(const ClueKind& kind, ClueText& text) {
  const Path path = readPath(text);
  if (std::ssize(path) > text.grid().size() + 1)
    text.fail("a shaft of more than " + std::to_string(text.grid().size()) + " cells adds up to no digit");
  return clueWith(kind, text.grid(), path.front(), CellSet::of(path), path);
}

std::string writeArrow(const Fact& arrow, const Grid& grid) {
  return writeCells(detailsOf<Path>(arrow), grid);
}

Phrase sayArrow(const Fact& arrow) {
  return say::message("clue.sum-arrow")
      .with("circle", say::cell(arrow.a))
      .with("shaft", say::cellSum(arrow.cells.without(arrow.a)));
}

}  // namespace

const ClueKind kSumArrow{.name = "sum-arrow",
                         .key = "sum-arrows",
                         .form = ClueKind::Form::Own,
                         .holdsIn = arrowHolds,
                         .encode = encodeArrow,
                         .sketch = sketchArrow,
                         .draft = draftArrow,
                         .where = "where.sum-arrow",
                         .example = "(r1c1,r1c2,r2c3)",
                         .read = readArrow,
                         .write = writeArrow,
                         .words = sayArrow};

std::vector<const ClueKind*> kinds() { return {&kSumArrow}; }

}  // namespace dueldoku::clues::sum_arrows
