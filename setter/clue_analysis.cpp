#include "dueldoku/setter/clue_analysis.hpp"

#include <algorithm>
#include <map>

#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku {
namespace {

using exact::Answer;
using exact::Literal;

constexpr int kTellingCluesOfAKind = 2;

/// All the rules, with each clue behind a switch of its own.
class SwitchedClues {
 public:
  SwitchedClues(const Puzzle& puzzle, const exact::SearchLimits& limits)
      : encoding_(puzzle.board), limits_(limits) {
    for (const Fact& clue : puzzle.clues) {
      const Literal holds = encoding_.literal(clue);
      switches_.push_back(encoding_.formula().variable());
      encoding_.formula().require({-switches_.back(), holds});
      literals_.push_back(holds);
    }
    encoding_.requireAllRules();
  }

  ClueList minimalConflict(const Facts& clues) {
    ClueList conflict;
    std::vector<Literal> needed;
    std::vector<Literal> untried = switches_;
    if (solve(untried) == Answer::Impossible) dropUnused(untried);
    while (!untried.empty()) {
      const Literal candidate = untried.back();
      untried.pop_back();
      std::vector<Literal> others = needed;
      others.insert(others.end(), untried.begin(), untried.end());
      const Answer answer = solve(others);
      if (answer == Answer::Impossible) {
        dropUnused(untried);
      } else {
        needed.push_back(candidate);
      }
      conflict.complete = conflict.complete && answer != Answer::Unknown;
    }
    for (std::size_t index = 0; index < clues.size(); ++index) {
      if (std::find(needed.begin(), needed.end(), switches_[index]) != needed.end())
        conflict.clues.push_back(clues[index]);
    }
    return conflict;
  }

  /// With one solution, any other that appears when a clue goes must break that clue.
  ClueList spareClues(const Facts& clues) {
    ClueList spare;
    for (std::size_t index = 0; index < clues.size(); ++index) {
      std::vector<Literal> assumptions = switches_;
      assumptions[index] = -literals_[index];
      const Answer answer = solve(assumptions);
      if (answer == Answer::Impossible) spare.clues.push_back(clues[index]);
      spare.complete = spare.complete && answer != Answer::Unknown;
    }
    return spare;
  }

 private:
  Answer solve(const std::vector<Literal>& assumptions) {
    return encoding_.formula().solve(assumptions, limits_);
  }
  void dropUnused(std::vector<Literal>& switches) {
    std::erase_if(switches, [&](Literal each) { return !encoding_.formula().used(each); });
  }

  exact::Encoding encoding_;
  const exact::SearchLimits& limits_;
  std::vector<Literal> switches_;
  std::vector<Literal> literals_;
};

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
                   const exact::SearchLimits& limits) {
  Diagnosis diagnosis{std::move(solutions)};
  const std::vector<Solution>& examples = diagnosis.solutions.examples;
  diagnosis.statedDiffers = statedAnswerFails(puzzle, diagnosis.solutions);
  if (diagnosis.solutions.count == SolutionCount::None) {
    diagnosis.conflict = SwitchedClues(puzzle, limits).minimalConflict(puzzle.clues);
  } else if (diagnosis.solutions.count == SolutionCount::Many) {
    diagnosis.tellingClues = {cluesTelling(examples[0], examples[1], puzzle.board),
                              cluesTelling(examples[1], examples[0], puzzle.board)};
  } else if (diagnosis.solutions.count == SolutionCount::One && findSpareClues) {
    diagnosis.spare = SwitchedClues(puzzle, limits).spareClues(puzzle.clues);
  }
  return diagnosis;
}

}  // namespace dueldoku
