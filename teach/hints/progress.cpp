#include "dueldoku/teach/hints/progress.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

/// Each cell's piece, where pieces hold together at the edges that `holds` names. Empty unless each has N
/// cells.
template <class Holds>
std::vector<int> regionsBy(const Board& board, Holds holds) {
  State pieces(board);
  for (const Edge edge : board.grid().edges()) {
    if (holds(edge)) pieces.apply(Fact::joined(edge.near, edge.far));
  }
  std::vector<int> regions;
  for (const Cell cell : board.grid().allCells()) {
    if (pieces.fragment(cell).size() != board.size) return {};
    regions.push_back(pieces.anchor(cell));
  }
  return regions;
}

}  // namespace

Puzzle withMarksAsClues(Puzzle puzzle) {
  for (const Fact& mark : puzzle.marks) {
    if (mark.kind == Fact::Kind::Beats || mark.kind == Fact::Kind::Tie) {
      const Points points = mark.allowedPoints() & puzzle.board.grid().pointsAt(mark.edge());
      puzzle.clues.insert(puzzle.clues.end(),
                          {Fact::separate(mark.a, mark.b), Fact::pointsIn(mark.edge(), points)});
    } else {
      puzzle.clues.push_back(mark);
    }
  }
  puzzle.marks.clear();
  return puzzle;
}

std::optional<Solution> gridShownBy(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const State state(withMarksAsClues(puzzle));
  Solution shown{board.size, {}, board.regions};
  for (Cell cell = 0; cell < board.grid().cellCount(); ++cell) shown.digits.push_back(state.digit(cell));
  if (std::count(shown.digits.begin(), shown.digits.end(), 0) > 0) return std::nullopt;
  if (shown.regions.empty())
    shown.regions = regionsBy(board, [&](Edge edge) { return state.joined(edge.near, edge.far); });
  if (shown.regions.empty())
    shown.regions = regionsBy(board, [&](Edge edge) { return !state.separate(edge.near, edge.far); });
  if (shown.regions.empty()) return std::nullopt;
  shown.regions = inReadingOrder(shown.regions);
  return shown;
}

}  // namespace dueldoku
