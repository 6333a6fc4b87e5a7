#include "dueldoku/formats/puzzle_parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

bool isMark(const Fact& fact) { return fact.kind == Fact::Kind::Beats || fact.kind == Fact::Kind::Tie; }

/// Why two clues cannot both stand in one cell or on one edge. Nothing if they can.
std::optional<std::string_view> rivalry(const Fact& a, const Fact& b) {
  if (a.places() && b.places() && a.a == b.a) return "two different digits in one cell";
  if (a.kind == Fact::Kind::Score && b.kind == a.kind && a.a == b.a)
    return "two different scores in one cell";
  if (isMark(a) && isMark(b) && std::minmax(a.a, a.b) == std::minmax(b.a, b.b))
    return "two different marks on one edge";
  return std::nullopt;
}

std::vector<CellSet> cellsOfRegions(const Board& board) {
  std::vector<CellSet> regions(*std::max_element(board.regions.begin(), board.regions.end()) + 1);
  for (const Cell cell : board.grid().allCells()) regions[board.regions[cell]].add(cell);
  return regions;
}

/// The boxes are worked out only once, since a long list of puzzles asks for them on every line.
const std::vector<int>& boxesOf(int size) {
  static const auto boxes = [] {
    std::array<std::vector<int>, kLargestSize + 1> all;
    for (const int each : kClassicSizes) all.at(each) = classicBoxes(each);
    return all;
  }();
  return boxes.at(size);
}

}  // namespace

bool isClassicSize(int size) {
  return std::find(kClassicSizes.begin(), kClassicSizes.end(), size) != kClassicSizes.end();
}

bool isGridSize(int size) {
  return isClassicSize(size) || (size >= kSmallestSize && size <= kLargestChaosSize);
}

Board boardOf(Rules rules, int size) {
  const bool classic = rules == Rules::Classic;
  if (classic ? !isClassicSize(size) : size < kSmallestSize || size > kLargestChaosSize) {
    throw InputError(fmt::format("the size must be {} for the rules \"{}\", not {}",
                                 classic ? "4, 6, 8, 9, 12, 16 or 25" : "from 4 to 9", nameOf(rules), size));
  }
  return {rules, size, classic ? boxesOf(size) : std::vector<int>()};
}

Board jigsawOf(int size, const std::vector<int>& regions) {
  Board board = boardOf(Rules::Jigsaw, size);
  board.regions = inReadingOrder(regions);
  for (const CellSet cells : cellsOfRegions(board)) {
    if (cells.size() == size) continue;
    throw InputError(fmt::format("the region of {} has {}, not {}", board.grid().name(cells.min()),
                                 counted(cells.size(), "cell"), size));
  }
  return board;
}

std::vector<std::string> regionsInPieces(const Board& board) {
  if (board.rules != Rules::Jigsaw) return {};
  const Grid& grid = board.grid();
  std::vector<std::string> regions;
  for (CellSet rest : cellsOfRegions(board)) {
    std::vector<std::string> firstCells;
    for (; !rest.empty(); rest -= grid.piece(rest.min(), rest)) firstCells.push_back(grid.name(rest.min()));
    if (firstCells.size() > 1) regions.push_back(listedWithAnd(firstCells));
  }
  return regions;
}

Board boardWithRegions(int size, const std::vector<int>& regions) {
  const bool classic = isClassicSize(size) && inReadingOrder(regions) == boxesOf(size);
  return classic ? boardOf(Rules::Classic, size) : jigsawOf(size, regions);
}

std::optional<std::vector<int>> regionsWithin(const std::vector<Edge>& borders, const Grid& grid) {
  std::vector<bool> closed(grid.edges().size());
  for (const Edge edge : borders) closed[grid.indexOf(edge)] = true;
  std::vector<int> regions(grid.cellCount(), -1);
  for (Cell first = 0, found = 0; first < grid.cellCount(); ++first) {
    if (regions[first] >= 0) continue;
    regions[first] = found++;
    std::vector<Cell> area{first};
    for (std::size_t index = 0; index < area.size(); ++index) {
      for (const Direction direction : kDirections) {
        const Cell next = grid.neighbour(area[index], direction);
        if (next == kNoCell || regions[next] >= 0 || closed[grid.indexOf({area[index], next})]) continue;
        regions[next] = regions[first];
        area.push_back(next);
      }
    }
    if (static_cast<int>(area.size()) != grid.size()) return std::nullopt;
  }
  return regions;
}

bool isBorder(const Fact& fact, const Grid& grid) {
  return fact.kind == Fact::Kind::Separate && grid.distance(fact.a, fact.b) == 1;
}

std::string counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string summaryOf(const Puzzle& puzzle) {
  constexpr std::array<std::pair<Fact::Kind, std::string_view>, 6> kNames{{{Fact::Kind::Digit, "given"},
                                                                           {Fact::Kind::Beats, "arrow"},
                                                                           {Fact::Kind::Tie, "diamond"},
                                                                           {Fact::Kind::Score, "score"},
                                                                           {Fact::Kind::Separate, "border"},
                                                                           {Fact::Kind::Clue, "other clue"}}};
  std::vector<std::string> parts;
  for (const auto& name : kNames) {
    const auto count = std::count_if(puzzle.clues.begin(), puzzle.clues.end(),
                                     [&](const Fact& clue) { return clue.kind == name.first; });
    if (count > 0) parts.push_back(counted(count, name.second));
  }
  if (parts.empty()) parts.emplace_back("no clue");
  return fmt::format("{0}, {1}x{1}, with {2}", nameOf(puzzle.board.rules), puzzle.board.size,
                     listedWithAnd(parts));
}

std::string listedWithAnd(const std::vector<std::string>& items) {
  if (items.size() == 1) return items.front();
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

void ClueAdder::add(const Fact& clue) {
  const Board& board = puzzle_.board;
  const std::string written = writeFact(clue, board.grid());
  if (!written_.emplace(written).second) return;
  const bool joined = clue.kind == Fact::Kind::Joined;
  if (board.regionsKnown() && (joined || clue.kind == Fact::Kind::Separate) &&
      (board.regions[clue.a] == board.regions[clue.b]) != joined) {
    throw InputError(fmt::format("{} contradicts the given regions", written));
  }
  if (clue.places() || clue.kind == Fact::Kind::Score || isMark(clue)) {
    for (const Fact& earlier : placed_) {
      if (const std::optional<std::string_view> cause = rivalry(earlier, clue))
        throw InputError(fmt::format("{}: {} and {}", *cause, writeFact(earlier, board.grid()), written));
    }
    placed_.push_back(clue);
  }
  puzzle_.clues.push_back(clue);
}

}  // namespace dueldoku
