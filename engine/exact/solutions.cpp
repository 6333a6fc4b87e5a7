#include "dueldoku/engine/exact/solutions.hpp"

#include <algorithm>
#include <array>

#include "dueldoku/engine/exact/backtrack.hpp"
#include "dueldoku/engine/exact/encoding.hpp"
#include "dueldoku/engine/exact/turns.hpp"

namespace dueldoku::exact {
namespace {

/// Past this, clause learning beats plain backtracking.
constexpr std::int64_t kMostGuesses = 20'000;
/// For other digits in the regions of a solution.
constexpr std::int64_t kConflictsInLayout = 3'000;
constexpr std::array kCounts{SolutionCount::None, SolutionCount::One, SolutionCount::Many};

/// Finds one solution after another with the SAT solver. The clauses are written only once they are needed.
class Enumeration {
 public:
  Enumeration(const Board& board, const Facts& clues) : board_(board), clues_(clues) {}

  /// Adds a solution to those `found`, if there is another.
  Answer extend(std::vector<Solution>& found, const SearchLimits& limits) {
    if (!encoding_) {
      encoding_.emplace(board_, Searching::Focused);
      for (const Fact& clue : clues_) encoding_->formula().require({encoding_->literal(clue)});
      encoding_->requireAllRules();
    }
    for (; excluded_ < found.size(); ++excluded_)
      encoding_->formula().require({encoding_->differsFrom(found[excluded_])});
    const Answer answer = encoding_->formula().solve({}, limits);
    if (answer == Answer::Possible) found.push_back(encoding_->model());
    return answer;
  }

 private:
  Board board_;
  const Facts& clues_;
  std::optional<Encoding> encoding_;
  std::size_t excluded_ = 0;
};

/// The stated answer, if it is whole and keeps the rules. It may break clues.
std::optional<Solution> statedGrid(const Puzzle& puzzle) {
  if (puzzle.statedDigits.empty() || puzzle.statedRegions.empty()) return std::nullopt;
  Solution stated{puzzle.board.size, puzzle.statedDigits, inReadingOrder(puzzle.statedRegions)};
  Puzzle rules;
  rules.board = puzzle.board;
  return stated.solves(rules) ? std::optional(std::move(stated)) : std::nullopt;
}

Solutions solutionsOfSparse(const Puzzle& puzzle, const SearchLimits& limits) {
  std::vector<Solution> found;
  Annealer annealer(puzzle);
  if (const std::optional<Solution> stated = statedGrid(puzzle)) {
    annealer.startFrom(*stated);
    if (stated->solves(puzzle)) found.push_back(*stated);
  }
  const auto anneal = [&](std::int64_t changes) {
    std::optional<Solution> next = annealer.search(changes, found);
    if (next) found.push_back(std::move(*next));
    return next.has_value();
  };
  Enumeration all(puzzle.board, puzzle.clues);
  const auto extend = [&] {
    return takeTurns(
        anneal, [&](const SearchLimits& turn) { return all.extend(found, turn); }, limits);
  };
  Answer answer = found.empty() ? extend() : Answer::Possible;
  if (answer == Answer::Possible) {
    // A second solution usually lies close to the first: in its regions, or a few changes away.
    Enumeration inLayout({puzzle.board.rules, puzzle.board.size, found.front().regions}, puzzle.clues);
    annealer.startFrom(found.front());
    answer = inLayout.extend(found, {std::min(kConflictsInLayout, limits.conflicts), limits.onWork});
    if (answer != Answer::Possible) answer = extend();
  }
  return {answer == Answer::Unknown ? SolutionCount::Unknown : kCounts.at(found.size()), found};
}

}  // namespace

Solutions findSolutions(const Puzzle& puzzle, const SearchLimits& limits) {
  if (std::optional<std::vector<Solution>> found =
          backtrack(puzzle, 2, std::min(kMostGuesses, limits.conflicts))) {
    return {kCounts.at(found->size()), std::move(*found)};
  }
  if (isSparse(puzzle)) return solutionsOfSparse(puzzle, limits);
  Enumeration all(puzzle.board, puzzle.clues);
  std::vector<Solution> found;
  Answer answer = Answer::Possible;
  while (found.size() < 2 && answer == Answer::Possible) answer = all.extend(found, limits);
  return {answer == Answer::Unknown ? SolutionCount::Unknown : kCounts.at(found.size()), found};
}

}  // namespace dueldoku::exact
