#include "chaos_clues.hpp"

#include <algorithm>

#include "dueldoku/clues/kinds.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

constexpr int kDrafts = 400;
constexpr std::size_t kMostClues = 12;

/// Clues under one key whose drawings do not overlap.
Facts draftClues(const Board& board, const Solution& solution, std::mt19937& random) {
  const ClueKind::Dice below = [&](int count) { return static_cast<int>(random() % count); };
  const std::string_view key = clueKinds()[random() % clueKinds().size()]->key;
  Facts clues;
  CellSet taken;
  for (int draft = 0; draft < kDrafts && clues.size() < kMostClues; ++draft) {
    for (const ClueKind* kind : clueKinds()) {
      try {
        if (kind->key != key || below(2) == 0) continue;
        const Fact clue = readFact(std::string(kind->name) + kind->draft(solution, below), board);
        const CellSet drawn = kind->sketch(clue).outside.empty() ? clue.cells : CellSet{clue.a};
        if (!solution.satisfies(clue) || drawn.meets(taken)) continue;
        taken |= drawn;
        clues.push_back(clue);
      } catch (const InputError&) {
        continue;  // A draft need not be well formed.
      }
    }
  }
  return clues;
}

}  // namespace

Puzzle chaosPuzzleOn(const Solution& solution, const Tutor& tutor, std::mt19937& random) {
  Puzzle puzzle;
  puzzle.board = {Rules::Chaos, solution.size};
  puzzle.clues = draftClues(puzzle.board, solution, random);
  Facts unused = solution.trueClues(puzzle.board);
  for (Outcome outcome = tutor.solveDirectly(puzzle); outcome.status == Status::Stuck;
       outcome = tutor.solveDirectly(puzzle)) {
    std::erase_if(unused, [&](const Fact& clue) { return outcome.end.knows(clue); });
    if (unused.empty()) break;
    puzzle.clues.push_back(unused[random() % unused.size()]);
  }
  return puzzle;
}

}  // namespace dueldoku
