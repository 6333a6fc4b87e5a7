#include "dueldoku/clues/border_sums/border_sum.hpp"

#include <algorithm>

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku::clues::border_sums {
namespace {

std::vector<int> sumsAtBorders(const Path& line, const Solution& solution) {
  std::vector<int> sums;
  for (std::size_t index = 1; index < line.size(); ++index) {
    if (solution.isBorder({line[index - 1], line[index]}))
      sums.push_back(solution.digits[line[index - 1]] + solution.digits[line[index]]);
  }
  return sums;
}

bool sumsHold(const Fact& clue, const Solution& solution) {
  const auto& outside = detailsOf<Outside>(clue);
  const std::vector<int> sums = sumsAtBorders(outside.line, solution);
  if (isOfKind(clue, kBorderSums) ? sums.size() != outside.numbers.size() : sums.empty()) return false;
  return std::equal(outside.numbers.begin(), outside.numbers.end(), sums.begin(),
                    [](int given, int sum) { return given == kAnyNumber || given == sum; });
}

int encodeSums(const Fact& clue, const Grid& /*grid*/, Clauses& clauses) {
  const auto& [line, inwards, numbers] = detailsOf<Outside>(clue);
  // passed[k]: at least k borders lie before the edge at hand.
  std::vector<int> passed(numbers.size() + 2, clauses.anyOf({}));
  passed.front() = clauses.allOf({});
  std::vector<int> parts;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const int border = clauses.holds(Fact::separate(line[index - 1], line[index]));
    for (std::size_t rank = 0; rank < std::min(index, numbers.size()); ++rank) {
      if (numbers[rank] == kAnyNumber) continue;
      const int fits = clauses.holds(Fact::sumIn({line[index - 1], line[index]}, {numbers[rank]}));
      parts.push_back(clauses.anyOf({-border, -passed[rank], passed[rank + 1], fits}));
    }
    for (std::size_t count = passed.size() - 1; count > 0; --count)
      passed[count] = clauses.anyOf({passed[count], clauses.allOf({passed[count - 1], border})});
  }
  parts.push_back(passed[numbers.size()]);
  if (isOfKind(clue, kBorderSums)) parts.push_back(-passed.back());
  return clauses.allOf(std::move(parts));
}

Sketch sketchList(const Fact& clue) {
  Sketch sketch = sketchOutside(clue);
  sketch.frame = Sketch::Frame::Square;
  return sketch;
}

std::string writeNumbers(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text.append(text.empty() ? "" : ",").append(writeNumberOrAny(number));
  return "=(" + text + ")";
}

std::string draftFirst(const Solution& solution, const ClueKind::Dice& below) {
  const Outside outside = randomOutside(solution.grid(), below);
  const std::vector<int> sums = sumsAtBorders(outside.line, solution);
  return writeRunStart(outside.line.front(), outside.inwards, solution.grid()) + "=" +
         writeNumberOrAny(sums.empty() ? kAnyNumber : sums.front());
}

std::string draftList(const Solution& solution, const ClueKind::Dice& below) {
  const Outside outside = randomOutside(solution.grid(), below);
  std::vector<int> sums = sumsAtBorders(outside.line, solution);
  for (int& sum : sums) sum = below(3) == 0 ? kAnyNumber : sum;
  return writeRunStart(outside.line.front(), outside.inwards, solution.grid()) + writeNumbers(sums);
}

Fact readSums(const ClueKind& kind, ClueText& text) {
  const int size = text.grid().size();
  const bool list = &kind == &kBorderSums;
  Outside outside = readOutside(text);
  if (list) text.expect("(");
  do {
    if (std::ssize(outside.numbers) == size - 1)
      text.fail("a line has at most " + std::to_string(size - 1) + " borders");
    outside.numbers.push_back(readNumberOrAny(text, 3, 2 * size - 1));
  } while (list && text.skip(","));
  if (list) text.expect(")");
  return outsideClue(kind, text.grid(), std::move(outside));
}

std::string writeList(const Fact& clue, const Grid& grid) {
  const auto& outside = detailsOf<Outside>(clue);
  return writeRunStart(clue.a, outside.inwards, grid) + writeNumbers(outside.numbers);
}

}  // namespace

const ClueKind kBorderSum{.name = "border-sum",
                          .key = "border-sums",
                          .form = ClueKind::Form::Own,
                          .holdsIn = sumsHold,
                          .encode = encodeSums,
                          .sketch = sketchOutside,
                          .draft = draftFirst,
                          .where = "where.outside",
                          .example = "(r1c3,S)=7",
                          .read = readSums,
                          .write = writeOutside,
                          .words = sayOutside};
const ClueKind kBorderSums{.name = "border-sums",
                           .key = "border-sums",
                           .form = ClueKind::Form::Own,
                           .holdsIn = sumsHold,
                           .encode = encodeSums,
                           .sketch = sketchList,
                           .draft = draftList,
                           .where = "where.outside",
                           .example = "(r1c3,S)=(7,?,5)",
                           .read = readSums,
                           .write = writeList,
                           .words = sayOutside};

std::vector<const ClueKind*> kinds() { return {&kBorderSum, &kBorderSums}; }

}  // namespace dueldoku::clues::border_sums
