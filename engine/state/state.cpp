#include "dueldoku/engine/state/state.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku {
namespace {

int slotOf(Cell cell) { return cell % (CellSet::kHighest + 1); }

}  // namespace

State::State(const Puzzle& puzzle) : Notes(puzzle.board) { apply(puzzle.clues); }

Footprint State::takeChanges() { return std::exchange(changes_, {}); }

void State::apply(std::span<const Fact> facts) {
  for (const Fact& fact : facts) apply(fact);
}

void State::apply(const Fact& fact) {
  switch (fact.kind) {
    case Fact::Kind::Digit:
      if (fact.places() && fact.values.within(grid_->digits())) place(fact.a, fact.values.min());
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
      changes_ |= Footprint::along(fact.edge().inRow(), {fact.a, fact.b});
      break;
    case Fact::Kind::Sum:
      narrowTotals(fact.cells, fact.allowedValues());
      break;
    case Fact::Kind::RunLength:
    case Fact::Kind::RunTotal:
      narrowRun(fact);
      break;
    case Fact::Kind::Score:
      cells_[fact.a].score = static_cast<std::int16_t>(fact.points.min());
      changes_ = Footprint::everything();
      break;
    case Fact::Kind::Clue:
      addClue(fact);
      break;
    case Fact::Kind::False:
      break;
  }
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

void State::narrowDigits(Cell cell, Values allowed) {
  const Values struck = candidates(cell) - allowed;
  if (struck.empty()) return;
  cells_[cell].candidates -= struck;
  const CellSet alone{cell};
  for (const int each : struck) digits_[each].places -= alone;
  changes_.digits |= alone.empty() ? CellSet{slotOf(cell)} : alone;
  if (candidates(cell).empty()) noteClash({Clash::Kind::NoDigit, cell});
}

void State::place(Cell cell, int digit) {
  if (cells_[cell].digit != 0) return;
  cells_[cell].digit = static_cast<std::uint8_t>(digit);
  untouched_.remove(cell);
  fragments_[anchor(cell)].digits.add(digit);
  digits_[digit].fragments |= fragment(cell);
  changes_.digits.add(slotOf(cell));
  for (const Cell peer : grid_->line(grid_->rowLine(cell))) strikeFromPeer(peer, cell);
  for (const Cell peer : grid_->line(grid_->columnLine(cell))) strikeFromPeer(peer, cell);
  if (regionsKnown_) {
    for (const Cell peer : regionOf(cell)) strikeFromPeer(peer, cell);
  } else {
    strikeAcross({cell}, fragment(cell));
    changes_.fragments |= fragment(cell);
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
                             grid_->around(first.cells | second.cells), first.digits | second.digits,
                             first.size + second.size};
  const Cell mergedAnchor = merged.cells.min();
  for (const Cell cell : merged.cells) cells_[cell].anchor = static_cast<std::int16_t>(mergedAnchor);
  fragments_[mergedAnchor] = merged;
  for (CellSet rest = merged.separate; !rest.empty();) {
    FragmentNotes& other = fragments_[anchor(rest.min())];
    other.separate |= merged.cells;
    rest -= other.cells;
  }
  for (const int each : merged.digits) digits_[each].fragments |= merged.cells;
  untouched_ -= merged.cells;
  changes_.fragments |= merged.cells;
  noteEdgesBetween(first.cells, second.cells | (second.separate - first.separate));
  noteEdgesBetween(second.cells, first.separate - second.separate);
  if (!first.digits.empty()) strikeAcross(first.cells, second.cells);
  if (!second.digits.empty()) strikeAcross(second.cells, first.cells);
  checkLengths();
}

void State::split(Cell a, Cell b) {
  if (separate(a, b)) return;
  if (joined(a, b)) noteClash({Clash::Kind::JoinedAndSeparate, a, b});
  if (regionsKnown_) return;
  fragments_[anchor(a)].separate |= fragment(b);
  fragments_[anchor(b)].separate |= fragment(a);
  untouched_ -= {a, b};
  changes_.fragments |= fragment(a) | fragment(b);
  noteEdgesBetween(fragment(a), fragment(b));
  checkLengths();
}

void State::narrowPoints(Edge edge, Points allowed) {
  EdgeNotes& notes = edges_[grid_->indexOf(edge)];
  Points& own = edge.near < edge.far ? notes.forward : notes.backward;
  if (own.within(allowed)) return;
  own &= allowed;
  (edge.near < edge.far ? notes.backward : notes.forward) = own.negated();
  changes_ |= Footprint::along(edge.inRow(), {edge.near, edge.far});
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

void State::narrowRun(const Fact& fact) {
  // The joins and borders stay out of the note, so that it is the same in whatever order the facts come.
  const Values before = noted(fact.kind, fact.a, fact.direction()) & fact.possibleValues(*grid_);
  if (before.within(fact.allowedValues())) return;
  std::erase_if(runs_, [&](const Fact& run) { return run.measuresSameRun(fact); });
  runs_.push_back(fact.allowing(before & fact.allowedValues()));
  changes_ |= Footprint::along(inRow(fact.direction()), {fact.a});
  if (fact.kind == Fact::Kind::RunLength) return checkLengths();
  changes_.digits.add(fact.a);
  if (runs_.back().values.empty())
    noteClash({.kind = Clash::Kind::NoRunTotal, .a = fact.a, .direction = fact.direction()});
}

void State::checkLengths() {
  for (const Fact& run : runs_) {
    if (run.kind == Fact::Kind::RunLength && lengths(run.a, run.direction()).empty())
      noteClash({.kind = Clash::Kind::NoRunLength, .a = run.a, .direction = run.direction()});
  }
}

void State::addClue(const Fact& clue) {
  if (knows(clue)) return;
  Facts more(clues().begin(), clues().end());
  more.push_back(clue);
  clues_ = std::make_shared<const Facts>(std::move(more));
  changes_ = Footprint::everything();
}

void State::noteClash(const Clash& clash) {
  if (clash_) return;
  clash_ = clash;
  changes_ = Footprint::everything();
}

void State::noteEdgesBetween(CellSet some, CellSet others) {
  // Most states are scratch, and nobody takes their changes.
  if (changes_.rowEdges == CellSet::everything()) return;
  changes_.rowEdges |= (grid_->beside(some) & others) | (grid_->beside(others) & some);
  changes_.columnEdges |= (grid_->aboveOrBelow(some) & others) | (grid_->aboveOrBelow(others) & some);
}

Puzzle withNotes(Puzzle puzzle, const State& state) {
  const Grid& grid = state.grid();
  for (Cell cell = 0; cell < grid.cellCount(); ++cell)
    puzzle.clues.push_back(Fact::digitNot(cell, grid.digits() - state.candidates(cell)));
  if (state.board().regionsKnown()) return puzzle;
  for (const Edge edge : grid.edges()) {
    if (state.joined(edge.near, edge.far)) puzzle.clues.push_back(Fact::joined(edge.near, edge.far));
    if (state.separate(edge.near, edge.far)) puzzle.clues.push_back(Fact::separate(edge.near, edge.far));
  }
  // Only clues that count cells put distant pieces in different regions.
  for (const Cell cell : state.clues().empty() ? CellSet{} : grid.allCells()) {
    for (const Cell other : state.separateFrom(cell) & CellSet::atLeast(cell)) {
      const bool anchors = state.anchor(cell) == cell && state.anchor(other) == other;
      if (anchors && !state.touching(cell).meets(state.fragment(other)))
        puzzle.clues.push_back(Fact::separate(cell, other));
    }
  }
  return puzzle;
}

}  // namespace dueldoku
