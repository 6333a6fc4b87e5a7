// Boards and clues, checked in the same way whichever form they come in.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

inline constexpr int kSmallestSize = 4;
inline constexpr std::array kClassicSizes{4, 6, 8, 9, 12, 16, 25};

bool isClassicSize(int size);
/// Whether any rules have a grid of this size.
bool isGridSize(int size);
/// Throws `InputError` if the rules have no such size. A jigsaw is left without its regions.
Board boardOf(Rules rules, int size);
/// `regions` gives each cell the number of its region, counted in any way. Throws `InputError` unless each
/// region has the right number of cells. A region need not be connected.
Board jigsawOf(int size, const std::vector<int>& regions);
/// For each of a jigsaw's regions that is not connected, the first cells of its pieces, as in "r1c1 and
/// r4c1".
std::vector<std::string> regionsInPieces(const Board& board);
/// Classic if the regions are its boxes, or else a jigsaw.
Board boardWithRegions(int size, const std::vector<int>& regions);
/// The areas that the borders enclose, numbered in reading order, if each is as large as a region.
std::optional<std::vector<int>> regionsWithin(const std::vector<Edge>& borders, const Grid& grid);

/// Whether the fact is a given border: one between cells that touch.
bool isBorder(const Fact& fact, const Grid& grid);
/// As in "duelling-regions, 6x6, with 7 arrows and 1 diamond".
std::string summaryOf(const Puzzle& puzzle);
/// As in "a, b and c". There must be at least one item.
std::string listedWithAnd(const std::vector<std::string>& items);
/// As in "1 arrow" and "7 arrows".
std::string counted(std::size_t count, std::string_view thing);

/// Adds clues to a puzzle whose board is set, each once.
class ClueAdder {
 public:
  explicit ClueAdder(Puzzle& puzzle) : puzzle_(puzzle) {}

  /// Throws `InputError` if another clue has its cell or edge, or the given regions deny it.
  void add(const Fact& clue);

 private:
  Puzzle& puzzle_;
  std::set<std::string> written_;
  /// The digits, scores and marks.
  Facts placed_;
};

}  // namespace dueldoku
