#include "dueldoku/explain/answer_check.hpp"

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

bool answerBreaksPuzzle(Puzzle puzzle) {
  if (puzzle.statedDigits.empty()) return false;
  const Board& board = puzzle.board;
  if (const std::vector<int>& regions = board.regionsKnown() ? board.regions : puzzle.statedRegions;
      !regions.empty())
    return !Solution{board.size, puzzle.statedDigits, inReadingOrder(regions)}.solves(puzzle);
  for (const Cell cell : board.grid().allCells())
    puzzle.clues.push_back(Fact::digitIs(cell, puzzle.statedDigits[cell]));
  constexpr std::int64_t kBriefSearch = 20'000;
  return exact::findSolutions(puzzle, {kBriefSearch}).count == SolutionCount::None;
}

}  // namespace dueldoku
