// What a person pencils in, closed under bookkeeping and nothing more: a placed digit leaves its row,
// column and fragment; joins are transitive; separation holds between whole fragments; a joined edge is
// worth 0, and one worth anything else is a border; a run's length fits its room, joins and borders.
#pragma once

#include "dueldoku/engine/footprint.hpp"
#include "dueldoku/engine/notes.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

class State : public detail::Notes {
 public:
  /// The empty grid.
  explicit State(const Board& board) : Notes(board) {}
  /// The grid with its clues.
  explicit State(const Puzzle& puzzle);

  /// Notes a fact. One that contradicts the notes is noted too, and sets `clash`.
  void apply(const Fact& fact);
  void apply(std::span<const Fact> facts);
  /// What changed since the last call. The cells of a grid too large for a CellSet wrap round, which only
  /// ever overstates a change.
  Footprint takeChanges();

  /// Whether every digit is placed and every edge decided.
  bool filled() const;
  /// Needs a filled state.
  Solution solution() const;

 private:
  void narrowDigits(Cell cell, Values allowed);
  void place(Cell cell, int digit);
  void strikeFromPeer(Cell peer, Cell placed);
  void strikeAcross(CellSet from, CellSet to);
  void join(Cell a, Cell b);
  void split(Cell a, Cell b);
  void narrowPoints(Edge edge, Points allowed);
  void narrowTotals(CellSet cells, Values allowed);
  void narrowRun(const Fact& fact);
  /// A join or a border can take the last length that a note left.
  void checkLengths();
  void addClue(const Fact& clue);
  void noteClash(const Clash& clash);
  void noteEdgesBetween(CellSet some, CellSet others);

  Footprint changes_ = Footprint::everything();
};

/// The puzzle with the digits, candidates, joins and borders of a position as further clues.
Puzzle withNotes(Puzzle puzzle, const State& state);

}  // namespace dueldoku
