#include "dueldoku/setter/generate/random_grid.hpp"

#include <algorithm>

#include "dueldoku/engine/exact/backtrack.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/state/state.hpp"

namespace dueldoku {
namespace {

/// Enough for the regions to forget that they began as rows.
constexpr int kSwapsPerCell = 40;
/// Many layouts have no filling, and a new one is cheaper than the proof of that.
constexpr std::int64_t kGuessesPerLayout = 400;

CellSet regionOf(const std::vector<int>& regions, Cell member) {
  CellSet cells;
  for (Cell cell = 0; cell < static_cast<Cell>(regions.size()); ++cell) {
    if (regions[cell] == regions[member]) cells.add(cell);
  }
  return cells;
}

/// Swaps the regions of `cell` and one of the `partners`, if any swap leaves both regions connected.
bool swapRegions(const Grid& grid, std::vector<int>& regions, Cell cell, CellSet partners, Dice& dice) {
  const CellSet rest = regionOf(regions, cell).without(cell);
  for (partners &= grid.around(rest).without(cell); !partners.empty();) {
    const Cell partner = dice.oneOf(partners);
    partners.remove(partner);
    const CellSet own = rest.with(partner);
    const CellSet other = regionOf(regions, partner).without(partner).with(cell);
    if (grid.piece(partner, own) != own || grid.piece(cell, other) != other) continue;
    std::swap(regions[cell], regions[partner]);
    return true;
  }
  return false;
}

std::vector<int> randomRegions(const Grid& grid, Dice& dice) {
  std::vector<int> regions(grid.cellCount());
  const bool rows = dice.below(2) == 0;
  for (const Cell cell : grid.allCells()) regions[cell] = rows ? grid.row(cell) : grid.column(cell);
  for (int swap = 0; swap < kSwapsPerCell * grid.cellCount(); ++swap)
    swapRegions(grid, regions, dice.oneOf(grid.allCells()), grid.allCells(), dice);
  return inReadingOrder(regions);
}

/// A few digits at random, so that the search, which is not random, finds a different grid each time.
Puzzle seeded(const Board& board, Dice& dice) {
  Puzzle puzzle;
  puzzle.board = board;
  State state(board);
  for (int count = 0; count < (board.rules == Rules::Classic ? 2 : 1) * board.size; ++count) {
    const Cell cell = dice.below(board.grid().cellCount());
    if (state.candidates(cell).size() < 2) continue;
    state.apply(puzzle.clues.emplace_back(Fact::digitIs(cell, dice.oneOf(state.candidates(cell)))));
  }
  return puzzle;
}

/// Swaps two digits in the cell and wherever that would repeat one.
void swapAlongChain(Solution& grid, Cell start, int other) {
  const int own = grid.digits[start];
  std::vector<Cell> chain{start};
  CellSet linked{start};
  for (std::size_t next = 0; next < chain.size(); ++next) {
    for (const Cell cell : grid.grid().allCells() - linked) {
      const bool peer =
          grid.grid().shareLine(cell, chain[next]) || grid.regions[cell] == grid.regions[chain[next]];
      if (!peer || (grid.digits[cell] != own && grid.digits[cell] != other)) continue;
      chain.push_back(cell);
      linked.add(cell);
    }
  }
  for (const Cell cell : chain) grid.digits[cell] = own + other - grid.digits[cell];
}

/// In tenths of a border.
int richnessOf(const Solution& grid) {
  constexpr int kBorder = 10;
  constexpr int kTie = 20;
  constexpr int kPointAboveTwo = 3;
  int richness = 0;
  std::vector<int> scores(grid.digits.size());
  for (const Edge edge : grid.grid().edges()) {
    if (!grid.isBorder(edge)) continue;
    const int points = grid.points(edge);
    richness += kBorder + (points == 0 ? kTie : 0);
    scores[edge.near] += points;
    scores[edge.far] -= points;
  }
  for (const int score : scores) richness += kPointAboveTwo * std::max(std::abs(score) - 2, 0);
  return richness;
}

}  // namespace

bool hasStraightRegion(const Grid& grid, const std::vector<int>& regions) {
  for (int line = 0; line < grid.lineCount(); ++line) {
    if (regionOf(regions, grid.line(line).front()) == grid.lineCells(line)) return true;
  }
  return false;
}

Solution randomGrid(Rules rules, int size, Dice& dice) {
  const Grid& grid = Grid::ofSize(size);
  std::vector<Solution> found;
  while (found.empty()) {
    const bool classic = rules == Rules::Classic;
    const Board board{classic ? rules : Rules::Jigsaw, size,
                      classic ? classicBoxes(size) : randomRegions(grid, dice)};
    if (!classic && hasStraightRegion(grid, board.regions)) continue;
    const Puzzle puzzle = seeded(board, dice);
    found = size > kLargestChaosSize ? exact::findSolutions(puzzle).examples
                                     : exact::backtrack(puzzle, 1, kGuessesPerLayout).value_or(found);
  }
  // The search tries low digits first, which would show in the duels.
  std::vector<int> names = grid.digits().list();
  dice.shuffle(names);
  for (int& digit : found.front().digits) digit = names[digit - 1];
  return found.front();
}

Solution reshaped(Solution grid, Cell cell, Dice& dice) {
  CellSet equals;
  for (const Cell other : grid.grid().allCells()) {
    if (grid.digits[other] == grid.digits[cell]) equals.add(other);
  }
  std::vector<int> regions = grid.regions;
  if (dice.below(2) == 0 && swapRegions(grid.grid(), regions, cell, equals, dice) &&
      !hasStraightRegion(grid.grid(), regions)) {
    grid.regions = inReadingOrder(regions);
  } else {
    swapAlongChain(grid, cell, dice.oneOf(grid.grid().digits().without(grid.digits[cell])));
  }
  return grid;
}

Solution enriched(Solution grid, Dice& dice, const std::function<bool(const Solution&)>& fits) {
  constexpr int kChangesPerCell = 250;
  // A change that loses a little is sometimes kept, or the search would stop at the first peak.
  constexpr int kGreatestLoss = 15;
  const int cells = grid.grid().cellCount();
  int richness = richnessOf(grid);
  for (int change = 0; change < kChangesPerCell * cells; ++change) {
    Solution next = reshaped(grid, dice.below(cells), dice);
    const int nextRichness = richnessOf(next);
    if (nextRichness + dice.below(kGreatestLoss) < richness || !fits(next)) continue;
    grid = std::move(next);
    richness = nextRichness;
  }
  return grid;
}

}  // namespace dueldoku
