#include "dueldoku/web/requests/drafts.hpp"

#include "dueldoku/formats/notation.hpp"
#include "dueldoku/teach/hints/standing.hpp"

namespace dueldoku {

std::optional<Solution> drawnSolution(Puzzle puzzle) {
  const Facts clues = std::exchange(puzzle.clues, {});
  if (std::optional<Solution> alone = solutionShownBy(puzzle)) return alone;
  for (const Fact& clue : clues) {
    if (clue.lasting() || clue.kind == Fact::Kind::Separate) puzzle.clues.push_back(clue);
    if (clue.kind == Fact::Kind::Beats || clue.kind == Fact::Kind::Tie)
      puzzle.clues.push_back(Fact::separate(clue.a, clue.b));
  }
  return solutionShownBy(puzzle);
}

std::optional<Solution> solutionSent(const Request& request, const Board& board) {
  const std::string digits = request.text("digits");
  if (digits.empty()) return std::nullopt;
  return Solution{board.size, readDigits(digits, board.grid()),
                  board.regionsKnown() ? board.regions : readRegions(request.text("regions"), board.grid())};
}

void stateSolution(Puzzle& puzzle, const Solution& solution) {
  puzzle.statedDigits = solution.digits;
  if (!puzzle.board.regionsKnown()) puzzle.statedRegions = solution.regions;
}

Facts drawingOf(const Solution& solution, const Board& board) {
  Board plain = board;
  if (board.hasDuels()) plain.rules = Rules::Chaos;
  return solution.trueClues(plain);
}

}  // namespace dueldoku
