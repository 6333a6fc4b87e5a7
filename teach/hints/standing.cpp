#include "dueldoku/teach/hints/standing.hpp"

#include <algorithm>

#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

/// What the eye takes from a grid. Unlike a `State`, it draws no conclusions, so a wrong mark spreads no
/// further.
struct Sight {
  explicit Sight(const Puzzle& puzzle)
      : digits(puzzle.board.grid().cellCount()), pieces(puzzle.board), areas(puzzle.board) {
    for (const Facts* facts : {&puzzle.marks, &puzzle.clues}) {
      for (const Fact& fact : *facts) take(fact);
    }
    if (puzzle.board.regionsKnown()) return;
    for (const Edge edge : puzzle.board.grid().edges()) {
      const auto isHere = [&](const Fact& each) {
        return each.edge() == edge || each.edge() == edge.reversed();
      };
      if (std::none_of(borders.begin(), borders.end(), isHere))
        areas.apply(Fact::joined(edge.near, edge.far));
    }
  }

  void take(const Fact& fact) {
    if (fact.places()) digits[fact.a] = fact.values.min();
    if (pieces.board().regionsKnown()) return;
    if (fact.kind == Fact::Kind::Joined) pieces.apply(fact);
    if (fact.kind == Fact::Kind::Separate || fact.kind == Fact::Kind::Beats || fact.kind == Fact::Kind::Tie)
      borders.push_back(fact);
  }

  /// An area with no room for two regions is one.
  bool shareRegion(Cell a, Cell b) const {
    return pieces.joined(a, b) || (areas.joined(a, b) && areas.fragment(a).size() < 2 * areas.grid().size());
  }

  std::vector<int> digits;
  Facts borders;
  /// The cells that joins hold together, and those that no border parts.
  State pieces;
  State areas;
};

std::vector<CellSet> misfitsIn(const Sight& sight) {
  const int size = sight.pieces.grid().size();
  std::vector<CellSet> misfits;
  for (const Cell cell : sight.pieces.grid().allCells()) {
    const CellSet area = sight.areas.fragment(cell);
    const CellSet piece = sight.pieces.fragment(cell);
    // The rest of the grid misfits too once a small area does, and would only distract from it.
    if (area.size() != size && area.size() < 2 * size) {
      if (cell == area.min()) misfits.push_back(area);
    } else if (piece.size() > size && cell == piece.min()) {
      misfits.push_back(piece);
    }
  }
  return misfits;
}

}  // namespace

std::optional<Solution> solutionShownBy(const Puzzle& puzzle) {
  std::optional<Solution> shown = gridShownBy(puzzle);
  return shown && shown->solves(withMarksAsClues(puzzle)) ? shown : std::nullopt;
}

Standing standingOf(const Puzzle& puzzle, const Tutor& tutor) {
  if (std::ranges::count(Sight(puzzle).digits, 0) > 0) return Standing::Open;
  if (solutionShownBy(puzzle)) return Standing::Solved;
  const bool wrong = !breachesIn(puzzle).repeats.empty() ||
                     tutor.solutionsOf(withMarksAsClues(puzzle)).count == SolutionCount::None;
  return wrong ? Standing::Wrong : Standing::RegionsOpen;
}

std::string_view nameOf(Standing standing) {
  constexpr std::array<std::string_view, 4> kNames{"open", "regions-open", "wrong", "solved"};
  return kNames.at(static_cast<std::size_t>(standing));
}

Breaches breachesIn(const Puzzle& puzzle) {
  const Grid& grid = puzzle.board.grid();
  const Sight sight(puzzle);
  Breaches breaches{.misfits = misfitsIn(sight)};
  for (const Cell cell : grid.allCells()) {
    for (Cell peer = 0; peer < cell && sight.digits[cell] != 0; ++peer) {
      if (sight.digits[peer] == sight.digits[cell] &&
          (grid.shareLine(peer, cell) || sight.shareRegion(peer, cell)))
        breaches.repeats |= {peer, cell};
    }
  }
  for (const Fact& border : sight.borders) {
    if (sight.shareRegion(border.a, border.b)) breaches.strayBorders.push_back(border);
  }
  return breaches;
}

}  // namespace dueldoku
