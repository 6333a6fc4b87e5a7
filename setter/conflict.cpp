// A clue is needed if the others have a solution, and spare if they have none. Most are settled at once and a
// few take long. So all get a short try first, and the longer tries then profit from what has been settled.
#include "dueldoku/setter/conflict.hpp"

#include <algorithm>
#include <numeric>

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/setter/counting.hpp"
#include "dueldoku/setter/switched_clues.hpp"

namespace dueldoku {
namespace {

using exact::Answer;
using Indices = SwitchedClues::Indices;

/// In conflicts of the SAT solver, for each clue.
constexpr std::int64_t kFirstTry = 700;
constexpr std::int64_t kGrowthOfTries = 3;

Indices allIndices(const Facts& clues) {
  Indices indices(clues.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

Facts cluesAt(const Indices& indices, const Facts& clues) {
  Facts some;
  for (const std::size_t index : indices) some.push_back(clues[index]);
  return some;
}

class Paring {
 public:
  Paring(const Puzzle& puzzle, const exact::SearchLimits& limits, const Catalogue* catalogue)
      : puzzle_(puzzle),
        limits_(limits),
        catalogue_(catalogue),
        switched_(puzzle, exact::Searching::Focused),
        conflict_(allIndices(puzzle.clues)),
        open_(conflict_) {}

  ClueList pare() {
    for (std::int64_t effort = kFirstTry;; effort *= kGrowthOfTries) {
      const Indices tried(open_.rbegin(), open_.rend());
      for (const std::size_t index : tried)
        settle(index, {std::min(effort, limits_.conflicts), limits_.onWork});
      if (open_.empty() || effort >= limits_.conflicts)
        return {cluesAt(conflict_, puzzle_.clues), open_.empty()};
    }
  }

 private:
  void settle(std::size_t index, const exact::SearchLimits& limits) {
    const Answer answer = canHoldWithout(index, limits);
    if (answer == Answer::Unknown) return;
    std::erase(open_, index);
    if (answer == Answer::Possible) return switched_.keep(index);
    std::erase(conflict_, index);
  }

  Answer canHoldWithout(std::size_t index, const exact::SearchLimits& limits) {
    Indices others = conflict_;
    std::erase(others, index);
    Puzzle draft = puzzle_;
    draft.clues = cluesAt(others, puzzle_.clues);
    // Since all the clues cannot hold, a solution of the others breaks this one. That narrows the search.
    if (!puzzle_.clues[index].onlyEverGiven()) draft.clues.push_back(puzzle_.clues[index].denial());
    Facts notes;
    if (catalogue_ != nullptr && !draft.board.regionsKnown()) {
      const Outcome outcome = quickLogic(draft, *catalogue_, 0, limits.onWork);
      if (outcome.status == Status::NoSolution) return Answer::Impossible;
      notes = notesOf(outcome.end);
    }
    if (exact::isSparse(draft)) {
      draft.clues.insert(draft.clues.end(), notes.begin(), notes.end());
      if (const std::optional<Solution> found = exact::solutionByLayouts(draft, lastLayout_, limits)) {
        lastLayout_ = found->regions;
        return Answer::Possible;
      }
      // So short a search of the whole grid hardly ever decides.
      if (limits.conflicts == kFirstTry && limits_.conflicts > kFirstTry) return Answer::Unknown;
    }
    const Answer answer = switched_.solve(others, index, notes, limits);
    if (answer == Answer::Possible) lastLayout_ = switched_.model().regions;
    return answer;
  }

  const Puzzle& puzzle_;
  const exact::SearchLimits& limits_;
  const Catalogue* catalogue_;
  SwitchedClues switched_;
  Indices conflict_;
  /// Those of the conflict that are not yet known to be needed.
  Indices open_;
  /// The solutions without one clue and without another are often alike.
  std::vector<int> lastLayout_;
};

}  // namespace

Facts cluesInProof(const Puzzle& puzzle, const exact::SearchLimits& limits) {
  SwitchedClues switched(puzzle, exact::Searching::Thorough);
  Indices used = allIndices(puzzle.clues);
  if (switched.solve(used, std::nullopt, {}, limits) == Answer::Impossible)
    std::erase_if(used, [&](std::size_t index) { return !switched.used(index); });
  return cluesAt(used, puzzle.clues);
}

ClueList leastConflict(const Puzzle& puzzle, const exact::SearchLimits& limits, const Catalogue* catalogue) {
  return Paring(puzzle, limits, catalogue).pare();
}

}  // namespace dueldoku
