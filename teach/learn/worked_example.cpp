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
Phrase addRun(const Solution& solution, Edge side, Mark::Role role, Step& step) {
  const std::vector<Cell> run = solution.run(side);
  Phrase addends{Phrase::Kind::Plus};
  int sum = 0;
  for (const Cell cell : run) {
    addends.add(say::number(solution.digits[cell]));
    sum += solution.digits[cell];
  }
  step.witness.push_back({role, run, std::to_string(sum)});
  return run.size() == 1 ? addends : say::message("total").with("addends", addends).with("sum", sum);
}

}  // namespace

WorkedExample workedExample(const Language& language) {
  const Puzzle puzzle = readPuzzle(kGrid, "the worked example");
  WorkedExample example{puzzle, {puzzle.board.size, puzzle.statedDigits, puzzle.statedRegions}};
  const Solution& solution = example.solution;
  const Grid& grid = solution.grid();
  const Cell cell = grid.cellAt(2, 2);
  const auto tell = [&](Step step, Phrase words) {
    step.wording.text = language.prose(std::move(words).with("cell", say::cell(cell)), {&grid});
    example.steps.push_back(std::move(step));
  };
  example.introduction = language.prose(say::message("example").with("cell", say::cell(cell)), {&grid});
  Phrase shares = say::allOf();
  for (const Direction direction : kDirections) {
    const Edge edge{cell, grid.neighbour(cell, direction)};
    if (!solution.isBorder(edge)) continue;
    const int points = solution.points(edge);
    const char* outcome = points > 0 ? "example.wins" : "example.loses";
    Step step;
    Phrase words = say::message(points == 0 ? "example.ties" : outcome)
                       .with("side", say::direction(direction))
                       .with("own", addRun(solution, edge, Mark::Role::Run, step))
                       .with("other", addRun(solution, edge.reversed(), Mark::Role::OtherRun, step))
                       .with("count", std::abs(points))
                       .with("points", say::points(points));
    tell(std::move(step), std::move(words));
    shares.add(say::points(points));
  }
  Step total;
  total.witness = {{Mark::Role::Focus, {cell}}};
  tell(std::move(total), say::message("example.score")
                             .with("shares", std::move(shares))
                             .with("score", say::points(solution.score(cell))));
  return example;
}

}  // namespace dueldoku
