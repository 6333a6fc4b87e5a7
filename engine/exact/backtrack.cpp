#include "dueldoku/engine/exact/backtrack.hpp"

#include <algorithm>
#include <array>

namespace dueldoku::exact {
namespace {

using Candidates = std::vector<Values>;

class Search {
 public:
  Search(const Board& board, std::size_t most, std::int64_t guessLimit)
      : board_(board),
        grid_(board.grid()),
        houses_(grid_.lineCount() + board.size),
        most_(most),
        guessesLeft_(guessLimit) {
    for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
      for (const int house :
           {grid_.rowLine(cell), grid_.columnLine(cell), grid_.lineCount() + board.regions[cell]}) {
        houses_[house].push_back(cell);
      }
    }
  }

  void explore(Candidates candidates) {
    if (!settle(candidates)) return;
    Cell narrowest = kNoCell;
    for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
      const int count = candidates[cell].size();
      if (count > 1 && (narrowest == kNoCell || count < candidates[narrowest].size())) narrowest = cell;
    }
    if (narrowest == kNoCell) return record(candidates);
    for (const int digit : Values(candidates[narrowest])) {
      if (found_.size() >= most_ || --guessesLeft_ < 0) return;
      candidates[narrowest] = {digit};
      explore(candidates);
    }
  }

  std::optional<std::vector<Solution>> result() && {
    return guessesLeft_ < 0 ? std::nullopt : std::optional(std::move(found_));
  }

 private:
  /// Narrows one house by its singles. Returns false at a contradiction.
  bool settleHouse(const std::vector<Cell>& house, Candidates& candidates, bool& changed) const {
    Values fixed;
    Values once;
    Values twice;
    for (const Cell cell : house) {
      if (candidates[cell].single() && candidates[cell].meets(fixed)) return false;
      if (candidates[cell].single()) fixed |= candidates[cell];
      twice |= once & candidates[cell];
      once |= candidates[cell];
    }
    for (const Cell cell : house) {
      if (candidates[cell].single()) continue;
      const Values onlyHere = candidates[cell] - twice;
      const Values left = onlyHere.empty() ? candidates[cell] - fixed : onlyHere;
      if (left.empty() || onlyHere.size() > 1) return false;
      changed = changed || left != candidates[cell];
      candidates[cell] = left;
    }
    return once == grid_.digits();
  }

  bool settle(Candidates& candidates) const {
    for (bool changed = true; changed;) {
      changed = false;
      for (const std::vector<Cell>& house : houses_) {
        if (!settleHouse(house, candidates, changed)) return false;
      }
    }
    return true;
  }

  void record(const Candidates& candidates) {
    Solution& solution = found_.emplace_back(Solution{grid_.size(), {}, inReadingOrder(board_.regions)});
    for (const Values digit : candidates) solution.digits.push_back(digit.min());
  }

  const Board& board_;
  const Grid& grid_;
  std::vector<std::vector<Cell>> houses_;
  std::size_t most_;
  std::int64_t guessesLeft_;
  std::vector<Solution> found_;
};

}  // namespace

std::optional<std::vector<Solution>> backtrack(const Puzzle& puzzle, std::size_t most,
                                               std::int64_t guessLimit) {
  if (!puzzle.board.regionsKnown()) return std::nullopt;
  Candidates candidates(puzzle.board.grid().cellCount(), puzzle.board.grid().digits());
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind != Fact::Kind::Digit) return std::nullopt;
    candidates[clue.a] &= clue.allowedValues();
  }
  Search search(puzzle.board, most, guessLimit);
  search.explore(std::move(candidates));
  return std::move(search).result();
}

}  // namespace dueldoku::exact
