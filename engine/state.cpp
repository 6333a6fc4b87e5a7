#include "dueldoku/engine/state.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku {

/// What no step changes.
struct State::Shared {
  Board board;
  std::vector<std::vector<Cell>> regions;
};

State::State(const Board& board)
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
  }
  if (board.hasDuels()) {
    edges_.reserve(grid_->edges().size());
    for (const Edge edge : grid_->edges()) {
      edges_.push_back({grid_->pointsAt(edge), grid_->pointsAt(edge.reversed())});
    }
  }
  shared_ = std::make_shared<const Shared>(std::move(shared));
}

State::State(const Puzzle& puzzle) : State(puzzle.board) { apply(puzzle.clues); }

State State::blank() const { return State(board()); }

const Board& State::board() const { return shared_->board; }

std::span<const Cell> State::regionOf(Cell cell) const { return shared_->regions[board().regions[cell]]; }

Changes State::takeChanges() { return std::exchange(changes_, {}); }

void State::apply(std::span<const Fact> facts) {
  for (const Fact& fact : facts) apply(fact);
}

void State::apply(const Fact& fact) {
  switch (fact.kind) {
    case Fact::Kind::Digit:
      if (fact.places()) place(fact.a, fact.values.min());
      narrowDigits(fact.a, fact.allowedValues());
      break;
    case Fact::Kind::Joined:
      join(fact.a, fact.b);
      break;
    case Fact::Kind::Separate:
      split(fact.a, fact.b);
      break;
    case Fact::Kind::Tie:
      split(fact.a, fact.b);
      [[fallthrough]];
    case Fact::Kind::Beats:
    case Fact::Kind::EdgePoints:
      narrowPoints(fact.edge(), fact.allowedPoints());
      break;
    case Fact::Kind::NoTie:
      edges_[grid_->indexOf(fact.edge())].tieRuledOut = true;
      changes_.edges |= {fact.a, fact.b};
      break;
    case Fact::Kind::Sum:
      narrowTotals(fact.cells, fact.allowedValues());
      break;
    case Fact::Kind::Score:
      cells_[fact.a].score = static_cast<std::int16_t>(fact.points.min());
      changes_.edges.add(fact.a);
      break;
    case Fact::Kind::False:
      break;
  }
}

bool State::knows(std::span<const Fact> facts) const {
  return std::all_of(facts.begin(), facts.end(), [&](const Fact& fact) { return knows(fact); });
}

bool State::knows(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::Digit:
      return fact.places() ? digit(fact.a) == fact.values.min()
                           : candidates(fact.a).within(fact.allowedValues());
    case Fact::Kind::Joined:
      return joined(fact.a, fact.b);
    case Fact::Kind::Separate:
      return separate(fact.a, fact.b);
    case Fact::Kind::Beats:
    case Fact::Kind::Tie:
      return separate(fact.a, fact.b) && points(fact.edge()).within(fact.allowedPoints());
    case Fact::Kind::EdgePoints:
      return points(fact.edge()).within(fact.allowedPoints());
    case Fact::Kind::NoTie:
      return joined(fact.a, fact.b) || !points(fact.edge()).has(0) || tieRuledOut(fact.edge());
    case Fact::Kind::Sum:
      return totals(fact.cells).within(fact.allowedValues());
    case Fact::Kind::Score:
      return score(fact.a) == fact.points.min();
    case Fact::Kind::False:
      break;
  }
  return false;
}

bool State::filled() const {
  const auto placed = [](const CellNotes& notes) { return notes.digit != 0; };
  const auto decided = [&](Edge edge) {
    return joined(edge.near, edge.far) || separate(edge.near, edge.far);
  };
  return std::all_of(cells_.begin(), cells_.end(), placed) &&
         std::all_of(grid_->edges().begin(), grid_->edges().end(), decided);
}

Solution State::solution() const {
  Solution solution{grid_->size()};
  for (const CellNotes& notes : cells_) {
    solution.digits.push_back(notes.digit);
    solution.regions.push_back(notes.anchor);
  }
  solution.regions = inReadingOrder(solution.regions);
  return solution;
}

Points State::points(Edge edge) const {
  const EdgeNotes& notes = edges_[grid_->indexOf(edge)];
  const Points noted = edge.near < edge.far ? notes.forward : notes.backward;
  return joined(edge.near, edge.far) ? noted & Points{0} : noted;
}

Values State::totals(CellSet cells) const {
  for (const Fact& sum : sums_) {
    if (sum.cells == cells) return sum.values;
  }
  const int count = cells.size();
  return Values::between(std::min(count, kTotalLimit), count * grid_->size());
}

void State::narrowDigits(Cell cell, Values allowed) {
  const Values struck = candidates(cell) - allowed;
  if (struck.empty()) return;
  cells_[cell].candidates -= struck;
  for (const int each : struck) digits_[each].places.remove(cell);
  changes_.digits.add(Changes::slotOf(cell));
  if (candidates(cell).empty()) noteClash({Clash::Kind::NoDigit, cell});
}

void State::place(Cell cell, int digit) {
  if (cells_[cell].digit != 0) return;
  cells_[cell].digit = static_cast<std::uint8_t>(digit);
  untouched_.remove(cell);
  fragments_[anchor(cell)].digits.add(digit);
  digits_[digit].fragments |= fragment(cell);
  changes_.digits.add(Changes::slotOf(cell));
  for (const Cell peer : grid_->line(grid_->rowLine(cell))) strikeFromPeer(peer, cell);
  for (const Cell peer : grid_->line(grid_->columnLine(cell))) strikeFromPeer(peer, cell);
  if (regionsKnown_) {
    for (const Cell peer : regionOf(cell)) strikeFromPeer(peer, cell);
  } else {
    strikeAcross({cell}, fragment(cell));
    // The whole fragment now shuns this digit's other fragments.
    changes_.digits |= fragment(cell);
  }
}

void State::strikeFromPeer(Cell peer, Cell placed) {
  if (peer == placed) return;
  const Values others = Values::everything().without(digit(placed));
  if (digit(peer) == digit(placed)) {
    noteClash({Clash::Kind::RepeatedDigit, peer, placed});
    narrowDigits(placed, others);
  }
  narrowDigits(peer, others);
}

void State::strikeAcross(CellSet from, CellSet to) {
  for (const Cell placed : from) {
    if (digit(placed) == 0) continue;
    for (const Cell peer : to) strikeFromPeer(peer, placed);
  }
}

void State::join(Cell a, Cell b) {
  if (joined(a, b)) return;
  if (separate(a, b)) noteClash({Clash::Kind::JoinedAndSeparate, a, b});
  if (regionsKnown_) return;
  const FragmentNotes first = fragments_[anchor(a)];
  const FragmentNotes second = fragments_[anchor(b)];
  const FragmentNotes merged{first.cells | second.cells, first.separate | second.separate,
                             first.digits | second.digits};
  const Cell mergedAnchor = merged.cells.min();
  for (const Cell cell : merged.cells) cells_[cell].anchor = static_cast<std::int16_t>(mergedAnchor);
  fragments_[mergedAnchor] = merged;
  for (const Cell cell : merged.separate) fragments_[anchor(cell)].separate |= merged.cells;
  for (const int each : merged.digits) digits_[each].fragments |= merged.cells;
  untouched_ -= merged.cells;
  changes_.edges |= merged.cells;
  strikeAcross(first.cells, second.cells);
  strikeAcross(second.cells, first.cells);
}

void State::split(Cell a, Cell b) {
  if (separate(a, b)) return;
  if (joined(a, b)) noteClash({Clash::Kind::JoinedAndSeparate, a, b});
  if (regionsKnown_) return;
  fragments_[anchor(a)].separate |= fragment(b);
  fragments_[anchor(b)].separate |= fragment(a);
  untouched_ -= {a, b};
  changes_.edges |= fragment(a) | fragment(b);
}

void State::narrowPoints(Edge edge, Points allowed) {
  EdgeNotes& notes = edges_[grid_->indexOf(edge)];
  Points& own = edge.near < edge.far ? notes.forward : notes.backward;
  if (own.within(allowed)) return;
  own &= allowed;
  (edge.near < edge.far ? notes.backward : notes.forward) = own.negated();
  changes_.edges |= {edge.near, edge.far};
  if (own.empty()) noteClash({Clash::Kind::NoPoints, edge.near, edge.far});
  if (!own.has(0)) split(edge.near, edge.far);
}

void State::narrowTotals(CellSet cells, Values allowed) {
  const Values before = totals(cells);
  if (before.within(allowed)) return;
  std::erase_if(sums_, [&](const Fact& sum) { return sum.cells == cells; });
  sums_.push_back(Fact::sumIn(cells, before & allowed));
  changes_.digits |= cells;
  if (!before.meets(allowed)) noteClash({Clash::Kind::NoTotal, cells.min(), kNoCell, cells});
}

void State::noteClash(const Clash& clash) {
  if (clash_) return;
  clash_ = clash;
  changes_ = Changes::everything();
}

}  // namespace dueldoku
