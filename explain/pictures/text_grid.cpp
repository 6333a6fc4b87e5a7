#include "dueldoku/explain/pictures/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/state/in_sight.hpp"
#include "dueldoku/explain/words/symbols.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

/// By the borders that meet there: left 1, right 2, up 4, down 8.
constexpr std::array kJunctions{"·", "╸", "╺", "━", "╹", "┛", "┗", "┻",
                                "╻", "┓", "┏", "┳", "┃", "┫", "┣", "╋"};
/// In the order of `Direction`.
constexpr std::array kArrows{"<", ">", "^", "v"};
constexpr std::array kFoundWins{"←", "→", "↑", "↓"};
/// Light backgrounds of the 256-colour palette, like those of grid.css.
constexpr std::array<int, kColourCount> kBackgrounds{153, 223, 158, 218, 229, 183, 216, 253, 159};

constexpr int kLongestHelpfulList = 5;

std::string subscript(int score) {
  static constexpr std::array kDigits{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  std::string text = score < 0 ? "₋" : "";
  if (score > 0) text = "₊";
  for (const char digit : std::to_string(std::abs(score))) text += kDigits.at(digit - '0');
  return text;
}

std::string repeated(std::string_view piece, int count) {
  std::string text;
  for (int index = 0; index < count; ++index) text += piece;
  return text;
}

/// The figures beyond the rim at each cell, from the outermost in, by the way that they are read.
using OutsideTexts = std::map<std::pair<Cell, Direction>, std::vector<std::string>>;

OutsideTexts outsideTexts(const Puzzle& puzzle) {
  OutsideTexts texts;
  for (const Fact& clue : puzzle.clues) {
    const Sketch sketch = clue.kind == Fact::Kind::Clue ? clue.clueKind->sketch(clue) : Sketch{};
    const std::string_view frame = sketch.frame == Sketch::Frame::Circle ? "()" : "[]";
    for (const std::string& figure : sketch.outside)
      texts[{clue.a, sketch.inwards}].push_back(
          sketch.frame == Sketch::Frame::None ? figure : frame[0] + figure + frame[1]);
  }
  return texts;
}

/// Numbers the cells after the letter. An arrow's circle stands before 1.
void addPath(const Sketch& sketch, char letter, std::vector<std::string>& texts) {
  int number = sketch.stroke == Sketch::Stroke::Arrow ? 0 : 1;
  for (const Cell cell : sketch.path) {
    texts[cell] += letter + (number == 0 ? "○" : std::to_string(number));
    ++number;
  }
}

/// For each cell, its score and its other clues. The cells of a cage or a line share a small letter.
std::vector<std::string> clueTexts(const Puzzle& puzzle) {
  constexpr int kLetters = 26;
  std::vector<std::string> texts(puzzle.board.grid().cellCount());
  int lettered = 0;
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind == Fact::Kind::Score) texts[clue.a] += subscript(clue.points.min());
    if (clue.kind != Fact::Kind::Clue) continue;
    const Sketch sketch = clue.clueKind->sketch(clue);
    std::string& text = texts[clue.a];
    if (!sketch.outside.empty()) continue;
    if (!sketch.path.empty()) {
      addPath(sketch, static_cast<char>('a' + lettered++ % kLetters), texts);
    } else if (sketch.frame == Sketch::Frame::Cage) {
      for (const Cell cell : clue.cells) texts[cell] += static_cast<char>('a' + lettered % kLetters);
      ++lettered;
    } else if (sketch.frame != Sketch::Frame::None) {
      text += sketch.frame == Sketch::Frame::Circle ? "○" : "□";
    }
    if (sketch.hollowArrows) text += "°";
    for (const int bearing : sketch.arrows) text += kCompass.at(bearing).arrow;
    text += printable(sketch.label);
  }
  return texts;
}

class TextGrid {
 public:
  TextGrid(const Puzzle& puzzle, const Position& position, const TextGridStyle& style)
      : puzzle_(puzzle),
        position_(position),
        state_(position.state()),
        grid_(state_.grid()),
        style_(style),
        clues_(clueTexts(puzzle)),
        outside_(outsideTexts(puzzle)),
        digitWidths_(grid_.size(), 1) {
    for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
      letterWidth_ = std::max(letterWidth_, static_cast<int>(letterOf(cell).size()));
      int& digitWidth = digitWidths_[grid_.column(cell)];
      digitWidth = std::max(digitWidth, widthOf(digitsOf(cell)));
      if (!clues_[cell].empty())
        scoreWidth_ = std::max(scoreWidth_, widthOf(clues_[cell]) + (puzzle.board.hasDuels() ? 0 : 1));
    }
    if (puzzle.board.rules != Rules::Classic) letterWidth_ = std::max(letterWidth_, 1);
    scoreWidth_ = std::max(scoreWidth_, letterWidth_ + 1);
  }

  std::string draw() const {
    std::string text = "   ";
    for (int column = 0; column < grid_.size(); ++column) {
      text += fmt::format("{:>{}}{:{}}", column + 1, letterWidth_ + 3, "",
                          column + 1 < grid_.size() ? width(column) - letterWidth_ - 2 : 0);
    }
    text += '\n' + outsideColumns(0, Direction::Down);
    for (int row = 0; row < grid_.size(); ++row) text += ruleAbove(row) + cellsOf(row) + candidatesUnder(row);
    return text + ruleAbove(grid_.size()) + outsideColumns(grid_.size() - 1, Direction::Up);
  }

 private:
  std::span<const std::string> outsideAt(Cell cell, Direction inwards) const {
    const auto found = outside_.find({cell, inwards});
    return found == outside_.end() ? std::span<const std::string>() : found->second;
  }

  /// The lines above the first row, or below the last.
  std::string outsideColumns(int row, Direction inwards) const {
    std::string lines;
    for (std::size_t depth = 1;; ++depth) {
      std::string line = "   ";
      for (int column = 0; column < grid_.size(); ++column) {
        const std::span<const std::string> figures = outsideAt(at(row, column), inwards);
        line += fmt::format("{:^{}}", depth <= figures.size() ? figures[figures.size() - depth] : "",
                            width(column) + 1);
      }
      line.erase(line.find_last_not_of(' ') + 1);
      if (line.empty()) return lines;
      lines.insert(inwards == Direction::Down ? 0 : lines.size(), line + '\n');
    }
  }

  /// Both of a row's outside clues follow it, each after the arrow along which it looks.
  std::string outsideRow(int row) const {
    std::string text;
    for (const bool fromLeft : {true, false}) {
      const auto figures = fromLeft ? outsideAt(at(row, 0), Direction::Right)
                                    : outsideAt(at(row, grid_.size() - 1), Direction::Left);
      if (!figures.empty()) text += fromLeft ? "  →" : "  ←";
      for (const std::string& figure : figures) text.append(" ").append(figure);
    }
    return text;
  }

  int width(int column) const { return letterWidth_ + 1 + digitWidths_[column] + scoreWidth_; }

  Cell at(int row, int column) const {
    return std::min(row, column) < 0 || std::max(row, column) >= grid_.size() ? kNoCell
                                                                              : grid_.cellAt(row, column);
  }

  /// The rim counts, and what lies beyond it does not.
  bool isBorder(Cell a, Cell b) const {
    return a == kNoCell || b == kNoCell ? a != b : state_.separate(a, b);
  }

  std::string letterOf(Cell cell) const { return printable(position_.letter(cell)); }

  std::string digitsOf(Cell cell) const {
    return state_.digit(cell) == 0 ? "" : symbolOf(state_.digit(cell), puzzle_.looks);
  }

  /// A long list that lacks only the digits placed in the cell's row and column is no help.
  bool goesWithoutSaying(Cell cell) const {
    const Values open = grid_.digits() - (style_.candidates ? Values{} : placedInLinesOf(View(state_), cell));
    return state_.candidates(cell) == open && (open == grid_.digits() || open.size() > kLongestHelpfulList);
  }

  /// The cell's candidates, if they are to be shown, in lines that fit into it.
  std::vector<std::string> candidateLines(Cell cell) const {
    const bool listed = style_.candidates || std::ranges::count(style_.pencilled, cell) > 0;
    std::vector<std::string> lines;
    if (!listed || state_.digit(cell) != 0 || goesWithoutSaying(cell)) return lines;
    for (const int digit : state_.candidates(cell)) {
      const std::string symbol = symbolOf(digit, puzzle_.looks);
      if (lines.empty() || widthOf(lines.back() + symbol) > width(grid_.column(cell))) lines.emplace_back();
      lines.back() += symbol;
    }
    return lines;
  }

  /// Candidates stand under the line of digits, since beside them they would stretch their columns.
  std::string candidatesUnder(int row) const {
    std::string text;
    for (std::size_t depth = 0;; ++depth) {
      std::string line = "   ";
      bool any = false;
      for (int column = 0; column < grid_.size(); ++column) {
        const Cell cell = at(row, column);
        const std::vector<std::string> lines = candidateLines(cell);
        any = any || depth < lines.size();
        line += wallBetween(at(row, column - 1), cell) +
                tinted(cell, fmt::format("{:^{}}", depth < lines.size() ? lines[depth] : "", width(column)));
      }
      if (!any) return text;
      text += line + "┃\n";
    }
  }

  const char* markOn(Cell a, Cell b) const {
    for (const Fact& clue : puzzle_.clues) {
      if (clue.edge() != Edge{a, b} && clue.edge() != Edge{b, a}) continue;
      if (clue.kind == Fact::Kind::Tie) return "◇";
      if (clue.kind == Fact::Kind::Beats)
        return kArrows.at(static_cast<std::size_t>(grid_.direction(clue.edge())));
    }
    if (!puzzle_.board.hasDuels() || !style_.foundDuels || a == kNoCell || b == kNoCell ||
        !state_.separate(a, b))
      return nullptr;
    for (const Edge edge : {Edge{a, b}, Edge{b, a}}) {
      if (state_.knows(Fact::beats(edge)))
        return kFoundWins.at(static_cast<std::size_t>(grid_.direction(edge)));
    }
    return state_.knows(Fact::tie({a, b})) ? "=" : nullptr;
  }

  std::string tinted(Cell cell, const std::string& text) const {
    if (!style_.colour || position_.colour(cell) == kNoColour) return text;
    return fmt::format("\x1b[38;5;16;48;5;{}m{}\x1b[0m", kBackgrounds.at(position_.colour(cell)), text);
  }

  std::string junction(int row, int column) const {
    const Cell upLeft = at(row - 1, column - 1);
    const Cell upRight = at(row - 1, column);
    const Cell downLeft = at(row, column - 1);
    const Cell downRight = at(row, column);
    const std::size_t arms =
        (isBorder(upLeft, downLeft) ? 1U : 0U) + (isBorder(upRight, downRight) ? 2U : 0U) +
        (isBorder(upLeft, upRight) ? 4U : 0U) + (isBorder(downLeft, downRight) ? 8U : 0U);
    const bool inside = arms == 0 && state_.joined(upLeft, upRight) && state_.joined(upLeft, downLeft) &&
                        state_.joined(upLeft, downRight);
    return inside ? tinted(upLeft, kJunctions.at(arms)) : kJunctions.at(arms);
  }

  std::string ruleAbove(int row) const {
    std::string text = "   ";
    for (int column = 0; column < grid_.size(); ++column) {
      const Cell above = at(row - 1, column);
      const Cell below = at(row, column);
      text += junction(row, column);
      if (const char* mark = markOn(above, below)) {
        text += repeated("━", letterWidth_ + 1) + mark + repeated("━", width(column) - letterWidth_ - 2);
      } else if (isBorder(above, below)) {
        text += repeated("━", width(column));
      } else {
        text += state_.joined(above, below) ? tinted(below, repeated(" ", width(column)))
                                            : repeated("┄", width(column));
      }
    }
    return text + junction(row, grid_.size()) + "\n";
  }

  std::string wallBetween(Cell left, Cell right) const {
    if (isBorder(left, right)) return "┃";
    return state_.joined(left, right) ? tinted(right, " ") : "┆";
  }

  std::string cellsOf(int row) const {
    std::string text = fmt::format("{:>2} ", row + 1);
    for (int column = 0; column < grid_.size(); ++column) {
      const Cell cell = at(row, column);

      const bool flagged =
          std::find(style_.flagged.begin(), style_.flagged.end(), cell) != style_.flagged.end();
      const char* mark = markOn(at(row, column - 1), cell);
      text += mark != nullptr ? mark : wallBetween(at(row, column - 1), cell);
      text +=
          tinted(cell, fmt::format("{:{}}{}{:{}}{:>{}}", letterOf(cell), letterWidth_, flagged ? '*' : ' ',
                                   digitsOf(cell), digitWidths_[column], clues_[cell], scoreWidth_));
    }
    return text + "┃" + outsideRow(row) + "\n";
  }

  const Puzzle& puzzle_;
  const Position& position_;
  const State& state_;
  const Grid& grid_;
  const TextGridStyle& style_;
  std::vector<std::string> clues_;
  OutsideTexts outside_;
  /// By column, since a symbol may be wide.
  std::vector<int> digitWidths_;
  int letterWidth_ = 0;
  int scoreWidth_ = 0;
};

}  // namespace

std::string drawTextGrid(const Puzzle& puzzle, const Position& position, const TextGridStyle& style) {
  return TextGrid(puzzle, position, style).draw();
}

}  // namespace dueldoku
