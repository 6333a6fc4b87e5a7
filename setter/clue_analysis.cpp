#include "dueldoku/setter/clue_analysis.hpp"

#include <algorithm>
#include <map>

#include "dueldoku/engine/exact/encoding.hpp"
#include "dueldoku/setter/counting.hpp"

namespace dueldoku {
namespace {

using exact::Answer;
using exact::Literal;

constexpr int kTellingCluesOfAKind = 2;

/// All the rules, with each clue behind a switch of its own.
class SwitchedClues {
 public:
  SwitchedClues(const Puzzle& puzzle, const exact::SearchLimits& limits)
      : puzzle_(puzzle), encoding_(puzzle.board), limits_(limits) {
    for (const Fact& clue : puzzle.clues) {
      const Literal holds = encoding_.literal(clue);
      switches_.push_back(encoding_.formula().variable());
      encoding_.formula().require({-switches_.back(), holds});
      literals_.push_back(holds);
    }
    encoding_.requireAllRules();
  }

  /// Drops each clue without which the rest still conflict. A proof also drops those that it did not use.
  ClueList minimalConflict(const Catalogue* catalogue) {
    ClueList conflict;
    std::vector<Literal> needed;
    std::vector<Literal> untried = switches_;
    while (!untried.empty()) {
      const Literal candidate = untried.back();
      untried.pop_back();
      std::vector<Literal> others = needed;
      others.insert(others.end(), untried.begin(), untried.end());
      Puzzle fewer = puzzle_;
      fewer.clues = cluesBehind(others);
      const bool sparse = exact::isSparse(fewer);
      const Answer answer = sparse ? canHold(fewer, catalogue) : solve(others);
      if (answer != Answer::Impossible) needed.push_back(candidate);
      if (answer == Answer::Impossible && !sparse) dropUnused(untried);
      conflict.complete = conflict.complete && answer != Answer::Unknown;
    }
    conflict.clues = cluesBehind(needed);
    return conflict;
  }

  /// The clues that a proof of the contradiction uses.
  Facts usedClues() {
    std::vector<Literal> used = switches_;
    if (solve(used) == Answer::Impossible) dropUnused(used);
    return cluesBehind(used);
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
  Facts cluesBehind(const std::vector<Literal>& switches) const {
    Facts clues;
    for (std::size_t index = 0; index < switches_.size(); ++index) {
      if (std::find(switches.begin(), switches.end(), switches_[index]) != switches.end())
        clues.push_back(puzzle_.clues[index]);
    }
    return clues;
  }

  /// The SAT solver alone loses its way in a sparse draft.
  Answer canHold(const Puzzle& draft, const Catalogue* catalogue) const {
    const exact::Solutions found = catalogue != nullptr
                                       ? solutionsAfterLogic(draft, *catalogue, limits_, exact::Seeking::Any)
                                       : exact::findSolutions(draft, limits_, exact::Seeking::Any);
    if (found.count == SolutionCount::None) return Answer::Impossible;
    return found.examples.empty() ? Answer::Unknown : Answer::Possible;
  }

  Answer solve(const std::vector<Literal>& assumptions) {
    return encoding_.formula().solve(assumptions, limits_);
  }
  void dropUnused(std::vector<Literal>& switches) {
    std::erase_if(switches, [&](Literal each) { return !encoding_.formula().used(each); });
  }

  const Puzzle& puzzle_;
  exact::Encoding encoding_;
  const exact::SearchLimits& limits_;
  std::vector<Literal> switches_;
  std::vector<Literal> literals_;
};

ClueList conflictOf(Puzzle puzzle, const std::optional<Facts>& suspects, const exact::SearchLimits& limits,
                    const Catalogue* catalogue) {
  if (puzzle.clues.empty()) return {};
  puzzle.clues = suspects ? *suspects : SwitchedClues(puzzle, limits).usedClues();
  return SwitchedClues(puzzle, limits).minimalConflict(catalogue);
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
    diagnosis.spare = SwitchedClues(puzzle, limits).spareClues(puzzle.clues);
  }
  return diagnosis;
}

}  // namespace dueldoku
