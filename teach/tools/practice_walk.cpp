#include "practice_walk.hpp"

#include <algorithm>
#include <numeric>

#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/learn/practice.hpp"

namespace dueldoku {
namespace {

/// The size of the patterns that are planted. Smaller ones turn up by themselves.
constexpr int kPlanted = 4;
/// One help in so many plants a pattern, and one move in so many is followed by a slip.
constexpr int kOneIn = 6;

class Walk {
 public:
  Walk(Puzzle puzzle, const Solution& solution, const Catalogue& catalogue, std::mt19937& random,
       const OnPosition& onPosition)
      : puzzle_(std::move(puzzle)),
        solution_(solution),
        grid_(solution.grid()),
        toolkit_(toolkitFor(catalogue, puzzle_.board)),
        pipeline_(practicePipeline(toolkit_, puzzle_)),
        random_(random),
        onPosition_(onPosition) {}

  void run() {
    while (!state_.filled()) {
      const std::optional<Move> easiest = pipeline_.choose();
      if (!easiest) {
        for (const Technique* technique : toolkit_) {
          if (technique->lookAhead) onPosition_(*technique, puzzle_);
        }
        help();
        continue;
      }
      for (const Move& move : pipeline_.everyMove(easiest->difficulty)) onPosition_(*move.technique, puzzle_);
      const Facts progress = progressOf(state_, easiest->concludes);
      puzzle_.marks.insert(puzzle_.marks.end(), progress.begin(), progress.end());
      pipeline_.apply(*easiest);
      if (!progress.empty() && below(kOneIn) == 0) slip();
    }
  }

 private:
  int below(int count) { return static_cast<int>(random_() % count); }

  /// So many different numbers from `first` on.
  Values some(int first) {
    Values picked;
    while (picked.size() < kPlanted) picked.add(first + below(grid_.size()));
    return picked;
  }

  /// A wrong digit, for the techniques that only name contradictions.
  void slip() {
    const Cell cell = below(grid_.cellCount());
    const Values wrong = state_.candidates(cell).without(solution_.digits[cell]);
    if (wrong.empty()) return;
    Puzzle slipped = puzzle_;
    slipped.marks.push_back(Fact::digitIs(cell, wrong.min()));
    State after = state_;
    after.apply(slipped.marks.back());
    const std::optional<Move> move = Pipeline(toolkit_, after).choose({kShortDepth.cap});
    if (move && isContradiction(move->concludes) && !canConcludeMore(*move->technique))
      onPosition_(*move->technique, slipped);
  }

  static bool canConcludeMore(const Technique& technique) {
    return technique.name != "clash" && technique.name != "no-place-left";
  }

  void strike(Cell cell, Values digits) {
    const Fact mark =
        Fact::digitNot(cell, (digits & state_.candidates(cell)).without(solution_.digits[cell]));
    if (mark.values.empty()) return;
    puzzle_.marks.push_back(mark);
    pipeline_.suppose(mark);
  }

  /// Strikes one false candidate or decides one edge. Now and then it plants a large subset or fish, which
  /// almost no puzzle has as its easiest move.
  void help() {
    if (grid_.size() >= 2 * kPlanted && below(kOneIn) == 0)
      return below(2) == 0 ? plantSubset() : plantFish();
    const Edge edge = grid_.edges()[below(static_cast<int>(grid_.edges().size()))];
    const Fact truth =
        solution_.isBorder(edge) ? Fact::separate(edge.near, edge.far) : Fact::joined(edge.near, edge.far);
    if (state_.knows(truth) || below(2) == 0)
      return strike(below(grid_.cellCount()), {1 + below(grid_.size())});
    puzzle_.marks.push_back(truth);
    pipeline_.suppose(truth);
  }

  void plantSubset() {
    const Values digits = some(1);
    const bool naked = below(2) == 0;
    for (const Cell cell : grid_.line(below(grid_.lineCount()))) {
      if (digits.has(solution_.digits[cell]) == naked) strike(cell, naked ? grid_.digits() - digits : digits);
    }
  }

  void plantFish() {
    const int digit = 1 + below(grid_.size());
    const Values rows = some(0);
    Values columns;
    for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
      if (rows.has(grid_.row(cell)) && solution_.digits[cell] == digit) columns.add(grid_.column(cell));
    }
    for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
      if (rows.has(grid_.row(cell)) && !columns.has(grid_.column(cell))) strike(cell, {digit});
    }
  }

  Puzzle puzzle_;
  const Solution& solution_;
  const Grid& grid_;
  Toolkit toolkit_;
  Pipeline pipeline_;
  const State& state_ = pipeline_.state();
  std::mt19937& random_;
  const OnPosition& onPosition_;
};

}  // namespace

void walkForPractice(Puzzle puzzle, const Solution& solution, const Catalogue& catalogue,
                     std::mt19937& random, const OnPosition& onPosition) {
  Walk(std::move(puzzle), solution, catalogue, random, onPosition).run();
}

}  // namespace dueldoku
