// How the state is stored, and its readers. They are inline, since techniques call them in their inner loops.
// Nothing in `detail` is promised: read the notes through a `View`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "dueldoku/engine/clash.hpp"
#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku::detail {

class Notes {
 public:
  /// Whether noting the fact would add nothing.
  bool knows(const Fact& fact) const;
  bool knows(std::span<const Fact> facts) const;

  const Board& board() const { return shared_->board; }
  const Grid& grid() const { return *grid_; }
  const std::optional<Clash>& clash() const { return clash_; }

  Values candidates(Cell cell) const { return cells_[cell].candidates; }
  /// 0 until a step or a clue places it.
  int digit(Cell cell) const { return cells_[cell].digit; }
  /// The first cell of the cell's fragment.
  Cell anchor(Cell cell) const { return cells_[cell].anchor; }
  bool joined(Cell a, Cell b) const { return anchor(a) == anchor(b); }
  bool separate(Cell a, Cell b) const { return regionsKnown_ ? !joined(a, b) : separateFrom(a).has(b); }
  /// Needs known regions.
  std::span<const Cell> regionOf(Cell cell) const { return shared_->regions[board().regions[cell]]; }

  // These need a grid that fits a CellSet.
  CellSet fragment(Cell cell) const { return fragments_[anchor(cell)].cells; }
  int fragmentSize(Cell cell) const { return fragments_[anchor(cell)].size; }
  /// The cells that touch the fragment. Needs unknown regions.
  CellSet touching(Cell cell) const { return fragments_[anchor(cell)].touching; }
  CellSet separateFrom(Cell cell) const { return fragments_[anchor(cell)].separate; }
  /// The digits placed in the cell's fragment.
  Values fragmentDigits(Cell cell) const { return fragments_[anchor(cell)].digits; }
  /// The cells that are not placed, joined to another or separate from one.
  CellSet untouched() const { return untouched_; }
  CellSet placesOf(int digit) const { return digits_[digit].places; }
  /// The cells of every fragment in which the digit is placed.
  CellSet fragmentsHolding(int digit) const { return digits_[digit].fragments; }

  // These need duels.
  Points points(Edge edge) const {
    const EdgeNotes& notes = edges_[grid_->indexOf(edge)];
    const Points noted = edge.near < edge.far ? notes.forward : notes.backward;
    return joined(edge.near, edge.far) ? noted & Points{0} : noted;
  }
  bool knowsNoTie(Edge edge) const {
    const EdgeNotes& notes = edges_[grid_->indexOf(edge)];
    return notes.tieRuledOut || !notes.forward.has(0) || joined(edge.near, edge.far);
  }
  std::optional<int> score(Cell cell) const { return cells_[cell].score; }

  /// One fact for each set of cells whose total has been narrowed.
  std::span<const Fact> sums() const { return sums_; }
  Values totals(CellSet cells) const;
  /// One fact for each length and each total of a run that has been narrowed.
  std::span<const Fact> runs() const { return runs_; }
  Values notedLengths(Cell cell, Direction direction) const {
    return noted(Fact::Kind::RunLength, cell, direction);
  }
  Values notedTotals(Cell cell, Direction direction) const {
    return noted(Fact::Kind::RunTotal, cell, direction);
  }
  Values lengths(Cell cell, Direction direction) const;
  /// The facts of the kind `Clue`.
  std::span<const Fact> clues() const { return clues_ ? *clues_ : std::span<const Fact>(); }

 protected:
  /// What no step changes.
  struct Shared {
    Board board;
    std::vector<std::vector<Cell>> regions;
  };
  struct CellNotes {
    Values candidates;
    std::int16_t anchor = 0;
    std::uint8_t digit = 0;
    std::optional<std::int16_t> score;
  };
  struct FragmentNotes {
    CellSet cells;
    CellSet separate;
    CellSet touching;
    Values digits;
    int size = 0;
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

  explicit Notes(const Board& board);

  Values noted(Fact::Kind measure, Cell cell, Direction direction) const {
    for (const Fact& run : runs_) {
      if (run.a == cell && run.direction() == direction && run.kind == measure) return run.values;
    }
    return Values::everything();
  }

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
  /// Shared between copies, since no step adds one.
  std::shared_ptr<const Facts> clues_;
  std::optional<Clash> clash_;
  Facts runs_;
};

}  // namespace dueldoku::detail
