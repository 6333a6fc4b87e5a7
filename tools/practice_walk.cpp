#include "practice_walk.hpp"

#include <algorithm>
#include <numeric>

#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/learn/practice.hpp"

namespace dueldoku {
namespace {

/// The patterns that are planted have this size or one less. Smaller ones turn up by themselves.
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
      const Moves wave = pipeline_.easiestMoves(kHardestPattern);
      if (wave.empty()) {
        for (const Technique* technique : toolkit_) {
          if (technique->difficulty > kHardestPattern && !technique->lookAhead)
            onPosition_(*technique, puzzle_);
        }
        help();
        continue;
      }
      for (const Move& move : wave) onPosition_(*move.technique, puzzle_);
      const Move& move = wave[below(static_cast<int>(wave.size()))];
      const Facts progress = progressOf(state_, move.concludes);
      puzzle_.marks.insert(puzzle_.marks.end(), progress.begin(), progress.end());
      pipeline_.apply(move);
      if (!progress.empty() && below(kOneIn) == 0) slip();
    }
  }

 private:
  int below(int count) { return static_cast<int>(random_() % count); }

  /// Three or four different numbers from `first` on.
  Values some(int first) {
    Values picked;
    for (const int size = kPlanted - below(2); picked.size() < size;) picked.add(first + below(grid_.size()));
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
    const Moves moves = Pipeline(toolkit_, after).easiestMoves(kShortDepth.cap);
    if (!moves.empty() && isContradiction(moves.front().concludes) &&
        !canConcludeMore(*moves.front().technique))
      onPosition_(*moves.front().technique, slipped);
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

void solveForPractice(Puzzle puzzle, const Tutor& tutor, const OnPosition& onPosition) {
  const Puzzle start = puzzle;
  SolveOptions options;
  options.countSolutions = [](const State& /*state*/) { return SolutionCount::One; };
  Strategy strategy;
  strategy.onWave = [&](const Moves& wave, Pipeline& /*pipeline*/) {
    for (const Move& move : wave) {
      if (move.difficulty > kHardestPattern) onPosition(*move.technique, puzzle);
    }
  };
  strategy.onMove = [&](const Move& move) {
    puzzle.marks.insert(puzzle.marks.end(), move.concludes.begin(), move.concludes.end());
  };
  solve(start, toolkitFor(tutor.catalogue, start.board), options, strategy);
}

}  // namespace dueldoku
