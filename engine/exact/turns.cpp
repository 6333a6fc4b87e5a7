#include "dueldoku/engine/exact/turns.hpp"

#include <algorithm>

namespace dueldoku::exact {
namespace {

/// Up to here the SAT solver completes any draft at once.
constexpr int kLargestQuickSize = 6;
/// Unique 9x9s have an arrow, diamond, score or digit for about every second cell.
constexpr int kMostCluesInHundredCells = 42;
constexpr std::int64_t kFirstTurn = 250;
/// The annealer's turn takes as long as three of the SAT solver's, and counts so against the limit.
constexpr std::int64_t kTurnsInRound = 4;
constexpr std::int64_t kChangesPerConflict = 10'000;
/// Between two calls of `onWork`.
constexpr std::int64_t kChangesAtOnce = 100'000;

}  // namespace

bool isSparse(const Puzzle& puzzle) {
  const auto strong = std::ranges::count_if(puzzle.clues, [](const Fact& clue) {
    return clue.places() || clue.kind == Fact::Kind::Beats || clue.kind == Fact::Kind::Tie ||
           clue.kind == Fact::Kind::Score;
  });
  return puzzle.board.size > kLargestQuickSize && Annealer::suits(puzzle) &&
         100 * strong <= std::int64_t{kMostCluesInHundredCells} * puzzle.board.grid().cellCount();
}

Answer takeTurns(const std::function<bool(std::int64_t)>& anneal,
                 const std::function<Answer(const SearchLimits&)>& decide, const SearchLimits& limits) {
  if (!anneal) return decide(limits);
  for (std::int64_t spent = 0; spent < limits.conflicts;) {
    const std::int64_t turn =
        std::min(std::max(spent / 2 / kTurnsInRound, kFirstTurn), limits.conflicts - spent);
    for (std::int64_t left = turn * kChangesPerConflict; left > 0; left -= kChangesAtOnce) {
      if (limits.onWork) limits.onWork();
      if (anneal(std::min(left, kChangesAtOnce))) return Answer::Possible;
    }
    if (const Answer answer = decide({turn, limits.onWork}); answer != Answer::Unknown) return answer;
    spent += kTurnsInRound * turn;
  }
  return Answer::Unknown;
}

}  // namespace dueldoku::exact
