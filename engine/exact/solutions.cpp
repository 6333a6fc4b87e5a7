#include "dueldoku/engine/exact/solutions.hpp"

#include <algorithm>
#include <array>

#include "dueldoku/engine/exact/backtrack.hpp"
#include "dueldoku/engine/exact/encoding.hpp"
#include "dueldoku/engine/exact/layout_search.hpp"
#include "dueldoku/engine/state/named_regions.hpp"
#include "dueldoku/engine/state/state.hpp"

namespace dueldoku::exact {
namespace {

/// So many solutions show that a puzzle is not unique.
constexpr std::size_t kEnough = 2;
/// Past this, clause learning beats plain backtracking.
constexpr std::int64_t kMostGuesses = 20'000;
/// Up to here the SAT solver completes any draft at once.
constexpr int kLargestQuickSize = 6;
/// Unique 9x9s have an arrow, diamond, score or digit for about every second cell.
constexpr int kMostCluesInHundredCells = 42;
/// A conflict in one layout takes far less time than one in the whole search.
constexpr std::int64_t kCheaperInLayout = 4;
/// What the work on layouts counts against the limit: the conflicts of a whole search that take as long.
constexpr std::int64_t kCostOfLayoutSearch = 8;
constexpr std::int64_t kCostOfFilling = 60;
constexpr std::int64_t kCostOfUndecidedFilling = 800;
/// The layouts have the first turn, and then so many times the work of the whole search.
constexpr std::int64_t kFirstTurn = 1'500;
constexpr std::int64_t kShareOfLayouts = 3;

/// Finds one solution after another with the SAT solver. The clauses are written only once they are needed.
class Enumeration {
 public:
  /// Only one that `blames` can name its `culprits`.
  Enumeration(const Board& board, const Facts& clues, bool blames = false)
      : board_(board), clues_(clues), blames_(blames) {}

  /// Adds a solution to those `found`, if there is another.
  Answer extend(std::vector<Solution>& found, const SearchLimits& limits) {
    if (!encoding_) {
      encoding_.emplace(board_, Searching::Focused);
      for (const Fact& clue : clues_) {
        const Literal holds = encoding_->literal(clue);
        if (blames_) {
          assumed_.push_back(holds);
        } else {
          encoding_->formula().require({holds});
        }
      }
      if (!blames_) requireRollCall();
      encoding_->requireAllRules();
    }
    for (; excluded_ < found.size(); ++excluded_)
      encoding_->formula().require({encoding_->differsFrom(found[excluded_])});
    const Answer answer = encoding_->formula().solve(assumed_, limits);
    if (answer == Answer::Possible) found.push_back(encoding_->model());
    return answer;
  }

  /// After `Impossible`: the clues that the proof used.
  Facts culprits() {
    Facts used;
    for (std::size_t index = 0; encoding_ && index < assumed_.size(); ++index) {
      if (encoding_->formula().used(assumed_[index])) used.push_back(clues_[index]);
    }
    return used;
  }

 private:
  void requireRollCall() {
    State known(board_);
    known.apply(clues_);
    for (const CellSet members : namesOfRegions(View(known), 1)) encoding_->requireRollCall(members);
  }

  Board board_;
  const Facts& clues_;
  bool blames_;
  std::optional<Encoding> encoding_;
  std::vector<Literal> assumed_;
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

/// Fills the layouts that a `LayoutSearch` proposes. That is quick to find solutions of a sparse draft, but
/// cannot show that there are no more.
class LayoutTrials {
 public:
  LayoutTrials(const Puzzle& puzzle, const std::vector<int>& start, const SearchLimits& limits)
      : puzzle_(puzzle), limits_(limits), layouts_(puzzle, start) {}

  /// Adds to those `found` until there are `most`, or it has spent about this much. Returns what it spent.
  std::int64_t extend(std::vector<Solution>& found, std::size_t most, std::int64_t work) {
    std::int64_t spent = 0;
    while (found.size() < most && spent < work) {
      if (limits_.onWork) limits_.onWork();
      spent += kCostOfLayoutSearch;
      if (const std::optional<std::vector<int>> layout = layouts_.search())
        spent += fill(*layout, found, most);
    }
    return spent;
  }

 private:
  std::int64_t fill(const std::vector<int>& layout, std::vector<Solution>& found, std::size_t most) {
    const bool hadNone = found.empty();
    Enumeration digits({puzzle_.board.rules, puzzle_.board.size, layout}, puzzle_.clues, true);
    Answer answer = Answer::Possible;
    while (found.size() < most && answer == Answer::Possible)
      answer = digits.extend(
          found, {kCheaperInLayout * std::min(kCostOfUndecidedFilling, limits_.conflicts), limits_.onWork});
    if (answer == Answer::Impossible && (hadNone ? found.empty() : found.front().regions != layout))
      layouts_.avoid(digits.culprits());
    return answer == Answer::Unknown ? kCostOfUndecidedFilling : kCostOfFilling;
  }

  const Puzzle& puzzle_;
  const SearchLimits& limits_;
  LayoutSearch layouts_;
};

/// The layouts and the whole search take turns, since only the second can prove anything. Returns whether
/// those `found` are all, or enough.
bool searchSparse(const Puzzle& puzzle, std::vector<Solution>& found, const SearchLimits& limits) {
  const std::optional<Solution> stated = statedGrid(puzzle);
  if (stated && stated->solves(puzzle)) found.push_back(*stated);
  LayoutTrials trials(puzzle, stated ? stated->regions : classicBoxes(puzzle.board.size), limits);
  Enumeration all(puzzle.board, puzzle.clues);
  for (std::int64_t spent = 0; found.size() < kEnough && spent < limits.conflicts;) {
    const std::int64_t turn = std::min(std::max(spent / 2, kFirstTurn), limits.conflicts - spent);
    spent += trials.extend(found, kEnough, turn);
    if (found.size() >= kEnough) break;
    if (all.extend(found, {turn / kShareOfLayouts + 1, limits.onWork}) == Answer::Impossible) return true;
    spent += turn / kShareOfLayouts;
  }
  return found.size() >= kEnough;
}

bool searchWhole(const Puzzle& puzzle, std::vector<Solution>& found, const SearchLimits& limits) {
  Enumeration all(puzzle.board, puzzle.clues);
  Answer answer = Answer::Possible;
  while (found.size() < kEnough && answer == Answer::Possible) answer = all.extend(found, limits);
  return answer != Answer::Unknown;
}

}  // namespace

bool isSparse(const Puzzle& puzzle) {
  const auto strong = std::ranges::count_if(puzzle.clues, [](const Fact& clue) {
    return clue.places() || clue.kind == Fact::Kind::Beats || clue.kind == Fact::Kind::Tie ||
           clue.kind == Fact::Kind::Score;
  });
  return puzzle.board.size > kLargestQuickSize && EdgeClues::suffice(puzzle) &&
         100 * strong <= std::int64_t{kMostCluesInHundredCells} * puzzle.board.grid().cellCount();
}

Solutions findSolutions(const Puzzle& puzzle, const SearchLimits& limits) {
  return findSolutions(puzzle, {}, limits);
}

Solutions findSolutions(const Puzzle& bare, const Facts& notes, const SearchLimits& limits) {
  Puzzle puzzle = bare;
  puzzle.clues.insert(puzzle.clues.end(), notes.begin(), notes.end());
  const bool sparse = isSparse(bare) && EdgeClues::suffice(puzzle);
  constexpr std::array kCounts{SolutionCount::None, SolutionCount::One, SolutionCount::Many};
  const std::optional<std::vector<Solution>> quick =
      backtrack(puzzle, kEnough, std::min(kMostGuesses, limits.conflicts));
  std::vector<Solution> found = quick.value_or(std::vector<Solution>());
  const bool decided = quick || (sparse ? searchSparse : searchWhole)(puzzle, found, limits);
  return {decided ? kCounts.at(found.size()) : SolutionCount::Unknown, found};
}

std::optional<Solution> solutionByLayouts(const Puzzle& puzzle, const std::vector<int>& near,
                                          const SearchLimits& limits) {
  std::vector<Solution> found;
  LayoutTrials(puzzle, near.empty() ? classicBoxes(puzzle.board.size) : near, limits)
      .extend(found, 1, limits.conflicts);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace dueldoku::exact
