// What a person pencils in, closed under bookkeeping and nothing more: a placed digit leaves its row,
// column and fragment; joins are transitive; separation holds between whole fragments; a joined edge is
// worth 0, and one worth anything else is a border.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "dueldoku/engine/clash.hpp"
#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/engine/solution.hpp"

namespace dueldoku {

/// The cells whose notes changed. Larger grids wrap round, which only ever overstates a change.
struct Changes {
  CellSet digits{};
  /// Joins, borders, points and ties.
  CellSet edges{};

  static Changes everything() { return {CellSet::everything(), CellSet::everything()}; }
  static int slotOf(Cell cell) { return cell % (CellSet::kHighest + 1); }
  bool empty() const { return digits.empty() && edges.empty(); }
  bool meets(const Changes& other) const { return digits.meets(other.digits) || edges.meets(other.edges); }
  Changes& operator|=(const Changes& other) {
    digits |= other.digits;
    edges |= other.edges;
    return *this;
  }
};

class State {
 public:
  /// The empty grid.
  explicit State(const Board& board);
  /// The grid with its clues.
  explicit State(const Puzzle& puzzle);
  /// The empty grid of the same board.
  State blank() const;

  /// Notes a fact. One that contradicts the notes is noted too, and sets `clash`.
  void apply(const Fact& fact);
  void apply(std::span<const Fact> facts);
  /// Whether noting the fact would add nothing.
  bool knows(const Fact& fact) const;
  bool knows(std::span<const Fact> facts) const;
  /// What changed since the last call.
  Changes takeChanges();

  const Board& board() const;
  const Grid& grid() const { return *grid_; }
  const std::optional<Clash>& clash() const { return clash_; }
  /// Whether every digit is placed and every edge decided.
  bool filled() const;
  /// Needs a filled state.
  Solution solution() const;

  Values candidates(Cell cell) const { return cells_[cell].candidates; }
  /// 0 until a step or a clue places it.
  int digit(Cell cell) const { return cells_[cell].digit; }
  /// The first cell of the cell's fragment.
  Cell anchor(Cell cell) const { return cells_[cell].anchor; }
  bool joined(Cell a, Cell b) const { return anchor(a) == anchor(b); }
  bool separate(Cell a, Cell b) const { return regionsKnown_ ? !joined(a, b) : separateFrom(a).has(b); }
  /// Needs known regions.
  std::span<const Cell> regionOf(Cell cell) const;

  // These need a grid that fits a CellSet.
  CellSet fragment(Cell cell) const { return fragments_[anchor(cell)].cells; }
  CellSet separateFrom(Cell cell) const { return fragments_[anchor(cell)].separate; }
  /// The digits placed in the cell's fragment.
  Values fragmentDigits(Cell cell) const { return fragments_[anchor(cell)].digits; }
  /// The cells that are not placed, joined to another or separate from one.
  CellSet untouched() const { return untouched_; }
  CellSet placesOf(int digit) const { return digits_[digit].places; }
  /// The cells of every fragment in which the digit is placed.
  CellSet fragmentsHolding(int digit) const { return digits_[digit].fragments; }

  // These need duels.
  Points points(Edge edge) const;
  bool tieRuledOut(Edge edge) const { return edges_[grid_->indexOf(edge)].tieRuledOut; }
  std::optional<int> score(Cell cell) const { return cells_[cell].score; }

  /// One fact for each set of cells whose total has been narrowed.
  std::span<const Fact> sums() const { return sums_; }
  Values totals(CellSet cells) const;

 private:
  struct Shared;
  struct CellNotes {
    Values candidates;
    std::int16_t anchor = 0;
    std::uint8_t digit = 0;
    std::optional<std::int16_t> score;
  };
  struct FragmentNotes {
    CellSet cells;
    CellSet separate;
    Values digits;
  };
  struct DigitNotes {
    CellSet places;
    CellSet fragments;
  };
  struct EdgeNotes {
    /// As seen from the earlier cell, and from the later.
    Points forward;
    Points backward;
    bool tieRuledOut = false;
  };

  void narrowDigits(Cell cell, Values allowed);
  void place(Cell cell, int digit);
  void strikeFromPeer(Cell peer, Cell placed);
  void strikeAcross(CellSet from, CellSet to);
  void join(Cell a, Cell b);
  void split(Cell a, Cell b);
  void narrowPoints(Edge edge, Points allowed);
  void narrowTotals(CellSet cells, Values allowed);
  void noteClash(const Clash& clash);

  std::shared_ptr<const Shared> shared_;
  const Grid* grid_;
  bool regionsKnown_;
  std::vector<CellNotes> cells_;
  /// Indexed by anchor.
  std::vector<FragmentNotes> fragments_;
  std::vector<DigitNotes> digits_;
  std::vector<EdgeNotes> edges_;
  CellSet untouched_;
  Facts sums_;
  std::optional<Clash> clash_;
  Changes changes_;
};

}  // namespace dueldoku
