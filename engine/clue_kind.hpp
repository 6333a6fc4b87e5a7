// A kind of clue beyond those of Duelling Regions, as one unit: its notation, its test against a full grid,
// its clauses and its drawing. The kinds are in engine/clues/, and `clueKinds` lists them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

struct Solution;

/// One of the eight ways to look from a cell. A clue lists them by their places in `kCompass`.
struct Bearing {
  std::string_view name;
  int down;
  int right;
  std::string_view arrow;
};

inline constexpr std::array kCompass{Bearing{"N", -1, 0, "↑"}, Bearing{"NE", -1, 1, "↗"},
                                     Bearing{"E", 0, 1, "→"},  Bearing{"SE", 1, 1, "↘"},
                                     Bearing{"S", 1, 0, "↓"},  Bearing{"SW", 1, -1, "↙"},
                                     Bearing{"W", 0, -1, "←"}, Bearing{"NW", -1, -1, "↖"}};

/// What a kind writes its clauses with. Each function gives a literal; its negative is its denial.
class Clauses {
 public:
  Clauses() = default;
  Clauses(const Clauses&) = delete;
  Clauses& operator=(const Clauses&) = delete;
  virtual ~Clauses() = default;

  virtual int holds(const Fact& fact) = 0;
  virtual int allOf(std::vector<int> literals) = 0;
  /// The cell's digit is `base` plus the number of these literals that hold.
  virtual int digitCounts(Cell cell, int base, std::span<const int> literals) = 0;
};

/// A clue's drawing, in marks that both the SVG and the text grid know.
struct Sketch {
  enum class Frame { None, Circle, Square, Cage };

  Frame frame = Frame::None;
  /// Small arrows in the clue's cell, by their places in `kCompass`.
  Values arrows{};
  bool hollowArrows = false;
  /// In the corner of the clue's first cell.
  std::string label{};
};

struct ClueKind {
  /// What stands after the name: `(r1c2)`, `(r1c2,E,S)` or `(r1c1,r1c2)=9`. The fact has the first cell in
  /// `a`, all of them in `cells`, and the bearings or the total in `values`.
  enum class Form { OneCell, CellAndBearings, CellsAndTotal };

  std::string_view name;
  /// The key of the `.duel` file that lists it.
  std::string_view key;
  Form form;
  bool (*holdsIn)(const Fact& clue, const Solution& solution);
  /// The literal that is true exactly when the clue holds.
  int (*encode)(const Fact& clue, const Grid& grid, Clauses& clauses);
  Sketch (*sketch)(const Fact& clue);
};

std::span<const ClueKind* const> clueKinds();

}  // namespace dueldoku
