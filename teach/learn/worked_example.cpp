#include "dueldoku/teach/learn/worked_example.hpp"

#include <algorithm>

#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku {
namespace {

/// Row 3 and column 3 follow the published example.
constexpr std::string_view kGrid = R"(rules: duelling-regions
size: 5
arrows: r3c2>r3c3 r3c3>r2c3
ties: r3c3<>r4c3
scores: r3c3=-1
solution: 31524 45231 53412 12345 24153
solution-regions: AABBC AAABC DDBBC DEEEC DDEEC)";

/// "4+1=5", or the one digit.
Phrase addRun(const DrawnGrid& drawn, Edge side, Mark::Role role, Step& step) {
  const std::vector<Cell> run = drawn.run(side);
  Phrase addends{Phrase::Kind::Plus};
  int sum = 0;
  for (const Cell cell : run) {
    addends.add(say::number(drawn.digit(cell)));
    sum += drawn.digit(cell);
  }
  step.witness.push_back({role, run, std::to_string(sum)});
  return run.size() == 1 ? addends : say::message("total").with("addends", addends).with("sum", sum);
}

/// The message is `stem` and the outcome.
Step comparedRuns(const DrawnGrid& drawn, Edge border, const std::string& stem, const Language& language) {
  const std::optional<int> points = drawn.points(border);
  Phrase words = say::message("example.empty");
  Step step;
  if (points) {
    const char* outcome = *points > 0 ? ".wins" : ".loses";
    words = say::message(stem + (*points == 0 ? ".ties" : outcome))
                .with("own", addRun(drawn, border, Mark::Role::Run, step))
                .with("other", addRun(drawn, border.reversed(), Mark::Role::OtherRun, step))
                .with("count", std::abs(*points))
                .with("points", say::points(*points))
                .with("opposite", say::points(-*points));
  }
  step.wording.text = language.prose(std::move(words)
                                         .with("side", say::direction(drawn.grid().direction(border)))
                                         .with("cell", say::cell(border.near))
                                         .with("rival", say::cell(border.far)),
                                     {&drawn.grid()});
  return step;
}

}  // namespace

Step workedRun(const DrawnGrid& drawn, Edge border, const Language& language) {
  const Grid& grid = drawn.grid();
  const std::vector<Cell> run = drawn.run(border);
  const Cell beyond = grid.neighbour(run.back(), grid.direction(border.reversed()));
  const Phrase end =
      beyond == kNoCell
          ? say::message("example.end.rim")
          : say::message("example.end.border").with("cells", say::allCells(CellSet{run.back(), beyond}));
  Step step;
  step.witness = {{Mark::Role::Run, run}};
  step.wording.text = language.prose(say::message(run.size() == 1 ? "example.run.lone" : "example.run")
                                         .with("cell", say::cell(border.near))
                                         .with("rival", say::cell(border.far))
                                         .with("cells", say::allCells(run))
                                         .with("end", end),
                                     {&grid});
  return step;
}

Steps workedDuel(const DrawnGrid& drawn, Edge border, const Language& language) {
  Steps steps{workedRun(drawn, border, language), workedRun(drawn, border.reversed(), language),
              comparedRuns(drawn, border, "example.duel", language)};
  steps[1].witness.front().role = Mark::Role::OtherRun;
  return steps;
}

Steps workedScore(const DrawnGrid& drawn, Cell cell, const Language& language) {
  Steps steps;
  Phrase shares = say::allOf();
  for (const Edge border : drawn.bordersOf(cell)) {
    steps.push_back(comparedRuns(drawn, border, "example", language));
    shares.add(say::points(drawn.points(border).value_or(0)));
  }
  const std::optional<int> score = drawn.score(cell);
  if (!score) return steps;
  const char* few = steps.empty() ? "example.score.none" : "example.score.one";
  const Phrase words = say::message(steps.size() > 1 ? "example.score" : few)
                           .with("cell", say::cell(cell))
                           .with("shares", std::move(shares))
                           .with("score", say::points(*score));
  Step& total = steps.emplace_back();
  total.witness = {{Mark::Role::Focus, {cell}}};
  total.wording.text = language.prose(words, {&drawn.grid()});
  return steps;
}

WorkedExample workedExample(const Language& language) {
  const Puzzle puzzle = readPuzzle(kGrid, "the worked example");
  const Solution solution{puzzle.board.size, puzzle.statedDigits, puzzle.statedRegions};
  const Cell cell = solution.grid().cellAt(2, 2);
  return {puzzle, solution,
          language.prose(say::message("example").with("cell", say::cell(cell)), {&solution.grid()}),
          workedScore(DrawnGrid(solution), cell, language)};
}

}  // namespace dueldoku
