#include "dueldoku/engine/notes.hpp"

#include <algorithm>

namespace dueldoku::detail {

Notes::Notes(const Board& board)
    : grid_(&board.grid()),
      regionsKnown_(board.regionsKnown()),
      cells_(grid_->cellCount()),
      fragments_(grid_->cellCount()),
      digits_(board.size + 1, {grid_->allCells(), {}}),
      untouched_(regionsKnown_ ? CellSet{} : grid_->allCells()) {
  Shared shared{board, std::vector<std::vector<Cell>>(regionsKnown_ ? board.size : 0)};
  for (Cell cell = 0; cell < grid_->cellCount(); ++cell) {
    if (regionsKnown_) shared.regions[board.regions[cell]].push_back(cell);
    const Cell first = regionsKnown_ ? shared.regions[board.regions[cell]].front() : cell;
    cells_[cell].candidates = grid_->digits();
    cells_[cell].anchor = static_cast<std::int16_t>(first);
    fragments_[first].cells.add(cell);
    ++fragments_[first].size;
    if (!regionsKnown_) fragments_[cell].touching = grid_->around({cell});
  }
  if (board.hasDuels()) {
    edges_.reserve(grid_->edges().size());
    for (const Edge edge : grid_->edges()) {
      edges_.push_back({grid_->pointsAt(edge), grid_->pointsAt(edge.reversed())});
    }
  }
  shared_ = std::make_shared<const Shared>(std::move(shared));
}

bool Notes::knows(std::span<const Fact> facts) const {
  return std::all_of(facts.begin(), facts.end(), [&](const Fact& fact) { return knows(fact); });
}

bool Notes::knows(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::Digit:
      return fact.places() ? digit(fact.a) == fact.values.min()
                           : candidates(fact.a).within(fact.allowedValues());
    case Fact::Kind::Joined:
    case Fact::Kind::Separate:
      // Given regions stay as they are, so a fact against them is noted only in the clash.
      if (clash_ && clash_->kind == Clash::Kind::JoinedAndSeparate &&
          fact.edge() == Edge{clash_->a, clash_->b})
        return true;
      return fact.kind == Fact::Kind::Joined ? joined(fact.a, fact.b) : separate(fact.a, fact.b);
    case Fact::Kind::Beats:
    case Fact::Kind::Tie:
      return separate(fact.a, fact.b) && points(fact.edge()).within(fact.allowedPoints());
    case Fact::Kind::EdgePoints:
      return points(fact.edge()).within(fact.allowedPoints());
    case Fact::Kind::NoTie:
      return knowsNoTie(fact.edge());
    case Fact::Kind::Sum:
      return totals(fact.cells).within(fact.allowedValues());
    case Fact::Kind::RunLength:
      return lengths(fact.a, fact.direction()).within(fact.allowedValues());
    case Fact::Kind::RunTotal:
      return (notedTotals(fact.a, fact.direction()) & fact.possibleValues(*grid_))
          .within(fact.allowedValues());
    case Fact::Kind::Score:
      return score(fact.a) == fact.points.min();
    case Fact::Kind::Clue:
      return std::find(clues().begin(), clues().end(), fact) != clues().end();
    case Fact::Kind::False:
      break;
  }
  return false;
}

Values Notes::totals(CellSet cells) const {
  for (const Fact& sum : sums_) {
    if (sum.cells == cells) return sum.values;
  }
  const int count = cells.size();
  return Values::between(std::min(count, kTotalLimit), count * grid_->size());
}

Values Notes::lengths(Cell cell, Direction direction) const {
  const int room = grid_->room(cell, direction);
  const int stride = grid_->stride(direction);
  Values open;
  for (int length = 1; length <= room; ++length) {
    const Cell beyond = cell + length * stride;
    if (length == room || !joined(cell, beyond)) open.add(length);
    if (length < room && separate(cell, beyond)) break;
  }
  return open & notedLengths(cell, direction);
}

}  // namespace dueldoku::detail
