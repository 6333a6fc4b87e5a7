#include "dueldoku/setter/clue_analysis.hpp"

#include <algorithm>
#include <map>

#include "dueldoku/setter/switched_clues.hpp"

namespace dueldoku {
namespace {

constexpr int kTellingCluesOfAKind = 2;

/// With one solution, any other that appears when a clue goes must break that clue.
ClueList spareClues(const Puzzle& puzzle, const exact::SearchLimits& limits) {
  SwitchedClues switched(puzzle, exact::Searching::Thorough);
  ClueList spare;
  for (std::size_t index = 0; index < puzzle.clues.size(); ++index) {
    SwitchedClues::Indices others;
    for (std::size_t other = 0; other < puzzle.clues.size(); ++other) {
      if (other != index) others.push_back(other);
    }
    const exact::Answer answer = switched.solve(others, index, {}, limits);
    if (answer == exact::Answer::Impossible) spare.clues.push_back(puzzle.clues[index]);
    spare.complete = spare.complete && answer != exact::Answer::Unknown;
  }
  return spare;
}

ClueList conflictOf(Puzzle puzzle, const std::optional<Facts>& suspects, const exact::SearchLimits& limits,
                    const Catalogue* catalogue) {
  if (puzzle.clues.empty()) return {};
  puzzle.clues = suspects ? *suspects : cluesInProof(puzzle, limits);
  return leastConflict(puzzle, limits, catalogue);
}

Facts cluesTelling(const Solution& kept, const Solution& other, const Board& board) {
  std::map<Fact::Kind, int> taken;
  Facts telling = kept.trueClues(board);
  std::erase_if(telling, [&](const Fact& clue) {
    return other.satisfies(clue) || ++taken[clue.kind] > kTellingCluesOfAKind;
  });
  return telling;
}

bool statedAnswerFails(const Puzzle& puzzle, const exact::Solutions& solutions) {
  if (solutions.count == SolutionCount::One) return !agreesWithStated(solutions.examples.front(), puzzle);
  const std::vector<int>& regions =
      puzzle.statedRegions.empty() ? puzzle.board.regions : puzzle.statedRegions;
  if (puzzle.statedDigits.empty()) return false;
  if (regions.empty()) return solutions.count == SolutionCount::None;
  return !Solution{puzzle.board.size, puzzle.statedDigits, inReadingOrder(regions)}.solves(puzzle);
}

}  // namespace

Diagnosis diagnose(const Puzzle& puzzle, exact::Solutions solutions, bool findSpareClues,
                   const exact::SearchLimits& limits, const std::optional<Facts>& suspects,
                   const Catalogue* catalogue) {
  Diagnosis diagnosis{std::move(solutions)};
  const std::vector<Solution>& examples = diagnosis.solutions.examples;
  diagnosis.statedDiffers = statedAnswerFails(puzzle, diagnosis.solutions);
  if (diagnosis.solutions.count == SolutionCount::None) {
    diagnosis.conflict = conflictOf(puzzle, suspects, limits, catalogue);
  } else if (diagnosis.solutions.count == SolutionCount::Many) {
    diagnosis.tellingClues = {cluesTelling(examples[0], examples[1], puzzle.board),
                              cluesTelling(examples[1], examples[0], puzzle.board)};
  } else if (diagnosis.solutions.count == SolutionCount::One && findSpareClues) {
    diagnosis.spare = spareClues(puzzle, limits);
  }
  return diagnosis;
}

}  // namespace dueldoku
