// A part of the notes: what a move changed, or what a technique's outcome rests on. Where the two do not
// meet, the outcome stands without another look.
#pragma once

#include "dueldoku/engine/small_set.hpp"

namespace dueldoku {

/// Each kind of note is named by its cells.
struct Footprint {
  /// Candidates, placed digits and noted totals. A run's total is at its first cell.
  CellSet digits{};
  /// A cell's fragment: its cells, the digits placed in it, and what it is separate from.
  CellSet fragments{};
  /// The joins, borders, points and ties at a cell's left and right edges, and the noted lengths and
  /// totals of the runs that start there and lie in its row.
  CellSet rowEdges{};
  /// The same above and below it.
  CellSet columnEdges{};

  static Footprint everything() {
    return {CellSet::everything(), CellSet::everything(), CellSet::everything(), CellSet::everything()};
  }
  /// The edges that these cells have in a row, or else in a column.
  static Footprint along(bool row, CellSet cells) {
    return row ? Footprint{.rowEdges = cells} : Footprint{.columnEdges = cells};
  }

  bool empty() const { return (digits | fragments | rowEdges | columnEdges).empty(); }
  bool meets(const Footprint& other) const { return !(*this & other).empty(); }
  friend Footprint operator&(const Footprint& a, const Footprint& b) {
    return {a.digits & b.digits, a.fragments & b.fragments, a.rowEdges & b.rowEdges,
            a.columnEdges & b.columnEdges};
  }
  Footprint& operator|=(const Footprint& other) {
    digits |= other.digits;
    fragments |= other.fragments;
    rowEdges |= other.rowEdges;
    columnEdges |= other.columnEdges;
    return *this;
  }
  bool operator==(const Footprint&) const = default;
};

}  // namespace dueldoku
