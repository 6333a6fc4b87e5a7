#include "dueldoku/clues/sum_lines/sum_line.hpp"

#include <algorithm>

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku::clues::sum_lines {
namespace {

constexpr std::size_t kLongestLine = 40;

bool lineHolds(const Fact& line, const Solution& solution) {
  std::vector<int> sums;
  Cell last = kNoCell;
  for (const Cell cell : detailsOf<Path>(line)) {
    if (last == kNoCell || solution.regions[last] != solution.regions[cell]) sums.push_back(0);
    sums.back() += solution.digits[cell];
    last = cell;
  }
  if (sums.size() == 1) return isOfKind(line, kLooseSumLine);
  return std::equal(sums.begin() + 1, sums.end(), sums.begin());
}

/// For each cell, the sum of its stretch up to there.
std::vector<Amount> sumsAlong(const Path& path, const std::vector<int>& joins, int ceiling,
                              Clauses& clauses) {
  std::vector<Amount> sums{clauses.digit(path.front())};
  for (std::size_t index = 1; index < path.size(); ++index) {
    Amount carried;
    while (carried.high() < sums.back().high())
      carried.steps.push_back(
          clauses.allOf({joins[index - 1], clauses.atLeast(sums.back(), carried.high() + 1)}));
    sums.push_back(clauses.sum({clauses.digit(path[index]), carried}, ceiling));
  }
  return sums;
}

int encodeLine(const Fact& line, const Grid& grid, Clauses& clauses) {
  const auto& path = detailsOf<Path>(line);
  std::vector<int> joins;
  for (std::size_t index = 1; index < path.size(); ++index)
    joins.push_back(clauses.holds(Fact::joined(path[index - 1], path[index])));
  const std::vector<Amount> forwards = sumsAlong(path, joins, grid.houseTotal(), clauses);
  const std::vector<Amount> backwards =
      sumsAlong({path.rbegin(), path.rend()}, {joins.rbegin(), joins.rend()}, grid.houseTotal(), clauses);
  std::vector<int> parts;
  for (std::size_t link = 0; link < joins.size(); ++link)
    parts.push_back(
        clauses.anyOf({joins[link], clauses.equal(forwards[link], backwards[joins.size() - 1 - link])}));
  if (isOfKind(line, kRegionSumLine)) parts.push_back(-clauses.allOf(joins));
  return clauses.allOf(std::move(parts));
}

Sketch sketchLine(const Fact& line) {
  return {.path = detailsOf<Path>(line),
          .stroke = isOfKind(line, kLooseSumLine) ? Sketch::Stroke::ThinLine : Sketch::Stroke::Line};
}

std::string draftLine(const Solution& solution, const ClueKind::Dice& below) {
  const bool diagonals = below(4) == 0;
  return writeCells(randomPath(solution.grid(), 3 + below(5), diagonals, below), solution.grid());
}

Fact readLine(const ClueKind& kind, ClueText& text) {
  const Path path = readPath(text);
  if (path.size() > kLongestLine) text.fail("a line has at most " + std::to_string(kLongestLine) + " cells");
  return clueWith(kind, text.grid(), path.front(), CellSet::of(path), path);
}

std::string writeLine(const Fact& line, const Grid& grid) { return writeCells(detailsOf<Path>(line), grid); }

Phrase sayLine(const Fact& line) {
  return say::message("clue.sum-line")
      .with("first", say::cell(line.a))
      .with("last", say::cell(detailsOf<Path>(line).back()));
}

}  // namespace

const ClueKind kRegionSumLine{.name = "region-sum-line",
                              .key = "sum-lines",
                              .form = ClueKind::Form::Own,
                              .holdsIn = lineHolds,
                              .encode = encodeLine,
                              .sketch = sketchLine,
                              .draft = draftLine,
                              .where = "where.sum-line",
                              .example = "(r1c1,r1c2,r2c2)",
                              .read = readLine,
                              .write = writeLine,
                              .words = sayLine};
const ClueKind kLooseSumLine{.name = "loose-sum-line",
                             .key = "sum-lines",
                             .form = ClueKind::Form::Own,
                             .holdsIn = lineHolds,
                             .encode = encodeLine,
                             .sketch = sketchLine,
                             .draft = draftLine,
                             .where = "where.sum-line",
                             .example = "(r1c1,r1c2,r2c2)",
                             .read = readLine,
                             .write = writeLine,
                             .words = sayLine};

std::vector<const ClueKind*> kinds() { return {&kRegionSumLine, &kLooseSumLine}; }

}  // namespace dueldoku::clues::sum_lines
