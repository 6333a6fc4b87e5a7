#include "dueldoku/engine/exact/edge_clues.hpp"

#include <algorithm>

namespace dueldoku::exact {
namespace {

bool isOnEdgeOrScore(const Fact& clue, const Grid& grid) {
  using Kind = Fact::Kind;
  if (clue.kind == Kind::Joined || clue.kind == Kind::Separate) return grid.distance(clue.a, clue.b) == 1;
  return clue.kind == Kind::Beats || clue.kind == Kind::Tie || clue.kind == Kind::NoTie ||
         clue.kind == Kind::EdgePoints || clue.kind == Kind::Score;
}

}  // namespace

LineEdge lineEdgeOf(Edge edge, const Grid& grid) {
  const Cell later = std::max(edge.near, edge.far);
  return {grid.lineOf(edge), edge.inRow() ? grid.column(later) : grid.row(later)};
}

bool EdgeClues::suffice(const Puzzle& puzzle) {
  return !puzzle.board.regionsKnown() && std::ranges::all_of(puzzle.clues, [&](const Fact& clue) {
    return clue.kind == Fact::Kind::Digit || isOnEdgeOrScore(clue, puzzle.board.grid());
  });
}

EdgeClues::EdgeClues(const Puzzle& puzzle) : scores(puzzle.board.grid().cellCount(), Points::everything()) {
  const Grid& grid = puzzle.board.grid();
  for (ByPlace<Points>& line : allowed) line.fill(Points::everything());
  for (const Fact& clue : puzzle.clues) {
    if (!isOnEdgeOrScore(clue, grid)) continue;
    if (clue.kind == Fact::Kind::Score) {
      scored.add(clue.a);
      scores[clue.a] &= clue.points;
      lines |= {grid.rowLine(clue.a), grid.columnLine(clue.a)};
    } else if (clue.kind == Fact::Kind::Joined) {
      allow(clue.edge(), {}, true, grid);
    } else if (clue.kind == Fact::Kind::Separate) {
      allow(clue.edge(), Points::everything(), false, grid);
    } else if (clue.kind == Fact::Kind::NoTie) {
      allow(clue.edge(), Points::everything().without(0), true, grid);
    } else {
      const bool joined = clue.kind != Fact::Kind::Tie && clue.allowedPoints().has(0);
      allow(clue.edge(), clue.allowedPoints(), joined, grid);
    }
  }
}

void EdgeClues::allow(Edge edge, Points atBorder, bool joined, const Grid& grid) {
  atBorder &= grid.pointsAt(edge);
  if (edge.near > edge.far) atBorder = atBorder.negated();
  const auto [line, place] = lineEdgeOf(edge, grid);
  allowed[line][place] &= joined ? atBorder.with(kNoBorder) : atBorder;
  lines.add(line);
}

}  // namespace dueldoku::exact
