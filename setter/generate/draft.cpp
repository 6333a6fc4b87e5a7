#include "dueldoku/setter/generate/draft.hpp"

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/setter/clue_analysis.hpp"
#include "dueldoku/setter/counting.hpp"

namespace dueldoku {
namespace {

Puzzle demandsOf(Puzzle puzzle) {
  const Grid& grid = puzzle.board.grid();
  Facts& facts = puzzle.clues;
  facts.insert(facts.end(), puzzle.marks.begin(), puzzle.marks.end());
  puzzle.marks.clear();
  for (Cell cell = 0; cell < std::ssize(puzzle.statedDigits); ++cell)
    facts.push_back(Fact::digitIs(cell, puzzle.statedDigits[cell]));
  const std::vector<int>& regions = puzzle.statedRegions;
  if (regions.empty() || puzzle.board.regionsKnown()) return puzzle;
  for (const auto [near, far] : grid.edges())
    facts.push_back(regions[near] == regions[far] ? Fact::joined(near, far) : Fact::separate(near, far));
  return puzzle;
}

}  // namespace

Draft draftOf(const Puzzle& puzzle, const Catalogue& catalogue, const std::function<void()>& onWork) {
  const Puzzle demands = demandsOf(puzzle);
  const exact::SearchLimits limits{.onWork = onWork};
  const exact::Solutions found = solutionsAfterLogic(demands, catalogue, limits);
  if (!found.examples.empty())
    return {puzzle.clues, demands, found.examples.front(), found.count == SolutionCount::One};
  if (found.count == SolutionCount::Unknown)
    throw InputError("the search for a grid that fits the draft reached its limit");
  std::string faults;
  const Diagnosis diagnosis =
      diagnose(demands, found, false, limits, roughConflict(demands, catalogue, onWork), &catalogue);
  for (const Fact& fact : diagnosis.conflict.clues) faults += " " + writeFact(fact, puzzle.board.grid());
  throw InputError(faults.empty()
                       ? "the draft's regions cannot be filled"
                       : "no grid fits the draft: its clues, marks and solution cannot keep all of" + faults);
}

}  // namespace dueldoku
