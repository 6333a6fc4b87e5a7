#include "dueldoku/engine/exact/solutions.hpp"

#include <algorithm>
#include <array>

#include "dueldoku/engine/exact/backtrack.hpp"
#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku::exact {
namespace {

/// Past this, clause learning beats plain backtracking.
constexpr std::int64_t kMostGuesses = 20'000;
constexpr std::array kCounts{SolutionCount::None, SolutionCount::One, SolutionCount::Many};

}  // namespace

Solutions findSolutions(const Puzzle& puzzle, const SearchLimits& limits) {
  if (std::optional<std::vector<Solution>> found =
          backtrack(puzzle, 2, std::min(kMostGuesses, limits.conflicts))) {
    return {kCounts.at(found->size()), std::move(*found)};
  }
  Encoding encoding(puzzle.board, Searching::Focused);
  for (const Fact& clue : puzzle.clues) encoding.formula().require({encoding.literal(clue)});
  encoding.requireAllRules();
  Solutions solutions;
  while (solutions.examples.size() < 2) {
    const Answer answer = encoding.formula().solve({}, limits);
    if (answer == Answer::Unknown) return solutions;
    if (answer == Answer::Impossible) break;
    solutions.examples.push_back(encoding.model());
    encoding.formula().require({encoding.differsFrom(solutions.examples.back())});
  }
  solutions.count = kCounts.at(solutions.examples.size());
  return solutions;
}

}  // namespace dueldoku::exact
