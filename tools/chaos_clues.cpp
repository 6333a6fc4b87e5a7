#include "chaos_clues.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

void addCount(Cell cell, const Solution& solution, std::mt19937& random, Puzzle& puzzle) {
  constexpr std::array kForms{"around({})",    "beside({})",    "sight({},N,E,S,W)", "sight({},N,S)",
                              "sight({},E,W)", "sight({},E,S)", "sight({},N,W)"};
  Facts holding;
  for (const char* form : kForms) {
    const Fact clue = readFact(fmt::format(fmt::runtime(form), solution.grid().name(cell)), puzzle.board);
    if (solution.satisfies(clue)) holding.push_back(clue);
  }
  if (!holding.empty()) puzzle.clues.push_back(holding[random() % holding.size()]);
}

/// Two or three cells, in line or with a bend.
void addCage(Cell cell, const Solution& solution, std::mt19937& random, CellSet& caged, Puzzle& puzzle) {
  const Grid& grid = solution.grid();
  const auto onwards = [&] { return random() % 2 == 0 ? Direction::Right : Direction::Down; };
  const int size = 2 + static_cast<int>(random() % 2);
  CellSet cage;
  std::string names;
  Values digits;
  for (; cage.size() < size; cell = grid.neighbour(cell, onwards())) {
    if (cell == kNoCell || caged.has(cell) || digits.has(solution.digits[cell])) return;
    cage.add(cell);
    names.append(names.empty() ? "" : ",").append(grid.name(cell));
    digits.add(solution.digits[cell]);
  }
  caged |= cage;
  puzzle.clues.push_back(readFact(fmt::format("cage({})={}", names, digits.sum()), puzzle.board));
}

}  // namespace

Puzzle chaosPuzzleOn(const Solution& solution, const Tutor& tutor, std::mt19937& random) {
  Puzzle puzzle;
  puzzle.board = {Rules::Chaos, solution.size};
  const bool cages = random() % 2 == 0;
  CellSet caged;
  for (const Cell cell : solution.grid().allCells()) {
    if (!cages) addCount(cell, solution, random, puzzle);
    if (cages && random() % 2 == 0) addCage(cell, solution, random, caged, puzzle);
  }
  Facts unused = solution.trueClues(puzzle.board);
  for (Outcome outcome = tutor.solveDirectly(puzzle); outcome.status == Status::Stuck;
       outcome = tutor.solveDirectly(puzzle)) {
    std::erase_if(unused, [&](const Fact& clue) { return outcome.end.knows(clue); });
    if (unused.empty()) break;
    puzzle.clues.push_back(unused[random() % unused.size()]);
  }
  return puzzle;
}

}  // namespace dueldoku
