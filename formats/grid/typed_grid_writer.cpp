#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr char kOpen = ' ';
constexpr char kBorder = '|';

class GridSketch {
 public:
  explicit GridSketch(const Board& board)
      : board_(board),
        grid_(board.grid()),
        digits_(grid_.cellCount()),
        scores_(grid_.cellCount()),
        edges_(grid_.edges().size(), kOpen) {
    for (const Edge edge : grid_.edges()) {
      if (board.regionsKnown() && board.regions[edge.near] != board.regions[edge.far])
        edges_[grid_.indexOf(edge)] = kBorder;
    }
  }

  /// Returns false if the grid has no place for the clue.
  bool draw(const Fact& clue) {
    if (clue.places()) return put(digits_[clue.a], std::to_string(clue.values.min()));
    if (clue.kind == Fact::Kind::Score) {
      const int score = clue.points.min();
      return put(scores_[clue.a], score == 0 ? "0" : fmt::format("{:+}", score));
    }
    if (clue.kind == Fact::Kind::Tie) return put(clue.edge(), 'o');
    if (clue.kind == Fact::Kind::Beats)
      return put(clue.edge(), "<>^v"[static_cast<int>(grid_.direction(clue.edge()))]);
    // One edge must stay open, or the borders would be read as the lines of the grid.
    return isBorder(clue, grid_) && std::count(edges_.begin(), edges_.end(), kOpen) > 1 &&
           put(clue.edge(), kBorder);
  }

  std::string text() const {
    std::string text;
    for (int row = 0; row < grid_.size(); ++row) text.append(edgesAbove(row)).append(cellsOf(row));
    return text + edgesAbove(grid_.size());
  }

 private:
  static bool put(std::string& place, std::string text) {
    if (!place.empty()) return false;
    place = std::move(text);
    return true;
  }

  bool put(Edge edge, char sign) {
    char& place = edges_[grid_.indexOf(edge)];
    if (place != kOpen) return false;
    place = sign;
    return true;
  }

  int cellWidth() const { return board_.hasDuels() || grid_.size() > 9 ? 5 : 3; }

  std::string edgesAbove(int row) const {
    std::string text;
    for (int column = 0; column < grid_.size(); ++column) {
      const bool rim = row == 0 || row == grid_.size();
      const char sign =
          rim ? kBorder : edges_[grid_.indexOf({grid_.cellAt(row - 1, column), grid_.cellAt(row, column)})];
      text.append("+").append(sign == kBorder ? std::string(cellWidth(), '-')
                                              : fmt::format("{:^{}}", sign, cellWidth()));
    }
    return text + "+\n";
  }

  std::string cellsOf(int row) const {
    std::string text;
    for (const Cell cell : grid_.line(row)) {
      const char sign = grid_.column(cell) == 0 ? kBorder : edges_[grid_.indexOf({cell - 1, cell})];
      text += sign == kOpen ? ':' : sign;
      text += board_.hasDuels() ? fmt::format(" {:1}{:>3}", digits_[cell], scores_[cell])
                                : fmt::format("{:^{}}", digits_[cell], cellWidth());
    }
    return text + "|\n";
  }

  const Board& board_;
  const Grid& grid_;
  std::vector<std::string> digits_;
  std::vector<std::string> scores_;
  std::string edges_;
};

}  // namespace

std::string writeTypedGrid(const Puzzle& puzzle) {
  GridSketch sketch(puzzle.board);
  Facts clues = puzzle.clues;
  // Arrows and diamonds are drawn first, so that a border on the same edge does not take their place.
  std::stable_partition(clues.begin(), clues.end(), [](const Fact& clue) { return clue.concernsDuels(); });
  Puzzle rest = puzzle;
  rest.clues.clear();
  for (const Fact& clue : clues) {
    if (!sketch.draw(clue)) rest.clues.push_back(clue);
  }
  const std::string keys = writeDuel(rest);
  std::string text;
  for (const std::string_view line : wordsOf(keys, "\n")) {
    // The grid shows the size and the regions, so that it is the only thing to edit. But its borders cannot
    // show which pieces belong to one region.
    if (line.starts_with("size:")) {
      text += sketch.text();
    } else if (!line.starts_with("regions:") || !regionsInPieces(puzzle.board).empty()) {
      text.append(line).append("\n");
    }
  }
  return text;
}

}  // namespace dueldoku
