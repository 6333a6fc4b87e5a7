#include "dueldoku/formats/pasted/digit_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

const GridRow::Entry& entryAt(const GridBlock& block, Cell cell) {
  return block.rows[cell / block.size()].cells[cell % block.size()];
}

/// What a cell holds.
struct Content {
  /// Programs that write pencil marks put a given in angle brackets, or "u" before a digit of the player's.
  enum class Owner { Unsaid, Setter, Player };

  char symbol = '.';
  Values candidates{};
  Owner owner = Owner::Unsaid;
};

Content contentOf(const GridBlock& block, Cell cell) {
  const GridRow::Entry& entry = entryAt(block, cell);
  std::string text = entry.text;
  if (text.size() <= 1) return {text.empty() ? '.' : text.front()};
  Content content;
  if (text.front() == '<') content.owner = Content::Owner::Setter;
  if (text.front() == 'u') content.owner = Content::Owner::Player;
  // Forum posts flag the cells of a pattern.
  std::erase_if(text, [](char each) { return isOneOf(each, "<>()[]{}*#^@u"); });
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  const int size = block.size();
  const bool number = size > 9 && text.size() == 2 && holdsOnly(text, "0123456789");
  if (number && std::stoi(text) <= size) text = std::string(1, digitSymbol(std::stoi(text)));
  for (const char symbol : text) content.candidates.add(digitOfSymbol(symbol));
  if (text.size() == 1) return {text.front(), {}, content.owner};
  if (number || text.empty() || !content.candidates.within(Grid::ofSize(size).digits()) ||
      content.candidates.size() != static_cast<int>(text.size())) {
    throw PlacedError(
        entry.place,
        fmt::format("{} holds {}, which is neither a digit from 1 to {} nor a list of candidates",
                    Grid::ofSize(size).name(cell), inQuotes(entry.text), size));
  }
  return content;
}

/// Empty unless the block is whole and names regions.
std::string regionsIn(const GridBlock& block) {
  std::string symbols;
  for (Cell cell = 0; block.isWhole() && cell < block.size() * block.size(); ++cell) {
    const std::string& text = entryAt(block, cell).text;
    symbols += text.size() == 1 ? text.front() : '.';
  }
  return block.isWhole() && spellsRegions(symbols, block.size()) ? symbols : "";
}

/// The regions of boxes that are taller than wide, if the bars show such. Throws if they show no boxes at
/// all.
std::string regionsByBars(const GridBlock& block) {
  const int size = block.size();
  if (!isClassicSize(size)) return "";
  const std::vector<int> boxes = classicBoxes(size);
  const auto width = static_cast<int>(std::count(boxes.begin(), boxes.begin() + size, 0));
  const auto strays = [&](const GridRow& row, int step) {
    const std::set<int> bars(row.bars.begin(), row.bars.end());
    return static_cast<int>(bars.size()) < size &&
           std::any_of(bars.begin(), bars.end(), [&](int bar) { return bar % step != 0; });
  };
  const auto firstStray = [&](int step) {
    return std::find_if(block.rows.begin(), block.rows.end(),
                        [&](const GridRow& row) { return strays(row, step); });
  };
  if (firstStray(width) == block.rows.end()) return "";
  if (firstStray(size / width) != block.rows.end() || size > kLargestChaosSize) {
    throw PlacedError(
        firstStray(width)->cells.front().place,
        "the bars of this row do not stand between boxes; a jigsaw needs its regions as a second grid");
  }
  std::vector<int> turned(boxes.size());
  for (Cell cell = 0; cell < size * size; ++cell) turned[cell] = boxes[cell % size * size + cell / size];
  return writeRegions(turned);
}

/// A lone digit is the player's if it says so, or if the givens are marked and it is not. Where the player's
/// digits are marked, it is only a last candidate if a cell that it sees still has it too.
bool isPlayers(const Fact& digit, const std::vector<Content>& cells, const Board& board) {
  const auto any = [&](Content::Owner owner) {
    return std::any_of(cells.begin(), cells.end(), [&](const Content& cell) { return cell.owner == owner; });
  };
  if (cells[digit.a].owner != Content::Owner::Unsaid) return cells[digit.a].owner == Content::Owner::Player;
  if (any(Content::Owner::Setter)) return true;
  if (!any(Content::Owner::Player)) return false;
  for (Cell other = 0; other < board.grid().cellCount(); ++other) {
    const bool sees =
        board.grid().shareLine(digit.a, other) || board.regions[digit.a] == board.regions[other];
    if (sees && cells[other].candidates.meets(digit.values)) return true;
  }
  return false;
}

PastedPuzzle readBlock(const GridBlock& block, const Board& board) {
  std::vector<Content> cells;
  std::string symbols;
  for (Cell cell = 0; cell < board.grid().cellCount(); ++cell)
    symbols += cells.emplace_back(contentOf(block, cell)).symbol;
  PastedPuzzle pasted;
  Puzzle& puzzle = pasted.puzzle;
  puzzle.board = board;
  try {
    Spelling spelling = readSymbols(symbols, board.size);
    for (const Fact& digit : spelling.digits)
      (isPlayers(digit, cells, board) ? puzzle.marks : puzzle.clues).push_back(digit);
    pasted.note = std::move(spelling.note);
  } catch (const SymbolError& error) {
    throw PlacedError(entryAt(block, error.cell).place, error.what());
  }
  for (Cell cell = 0; cell < board.grid().cellCount(); ++cell) {
    const Values candidates = cells[cell].candidates;
    if (!candidates.empty() && candidates != board.grid().digits())
      puzzle.marks.push_back(Fact::digitIn(cell, candidates));
  }
  return pasted;
}

struct Sequel {
  std::string heading;
  GridBlock block;
};

/// The next grid, if it is of this size and at most one line of words stands before it.
Sequel peekSequel(LineSource& lines, int size) {
  Sequel sequel;
  std::size_t ahead = 0;
  for (int tries = 0; tries < 2 && lines.peekContent(ahead) != nullptr; ++tries, ++ahead) {
    GridBlock block = peekGridBlock(lines, ahead);
    if (block.isWhole() && block.size() == size) return {sequel.heading, std::move(block)};
    if (isMostlyCells(lines.peek(ahead)->text)) break;
    sequel.heading = lowerCase(lines.peek(ahead)->content());
  }
  return {};
}

}  // namespace

PastedPuzzle readDigitGrid(const GridBlock& block) {
  return readBlock(
      block, readAt(entryAt(block, 0).place, [&] { return boardSpelt(regionsByBars(block), block.size()); }));
}

PastedPuzzle takeDigitGrid(LineSource& lines, const GridBlock& block) {
  lines.skip(block.end);
  if (block.fault) throw PlacedError(*block.fault);
  const Sequel sequel = peekSequel(lines, block.size());
  const bool regionsFirst = !regionsIn(block).empty();
  const bool jigsaw = sequel.block.isWhole() && regionsFirst == regionsIn(sequel.block).empty();
  const bool played = sequel.heading == "[state]";
  if (jigsaw || played) lines.skip(sequel.block.end);
  const GridBlock& shape = regionsFirst ? block : sequel.block;
  if (jigsaw) {
    const auto board = [&] { return boardSpelt(regionsIn(shape), block.size()); };
    return readBlock(regionsFirst ? sequel.block : block, readAt(entryAt(shape, 0).place, board));
  }
  if (regionsFirst)
    throw PlacedError(entryAt(block, 0).place,
                      "this grid names regions, but no grid of digits stands beside it");
  PastedPuzzle pasted = readDigitGrid(block);
  if (!played) return pasted;
  const Facts& givens = pasted.puzzle.clues;
  for (const Fact& digit : readBlock(sequel.block, pasted.puzzle.board).puzzle.clues) {
    if (std::find(givens.begin(), givens.end(), digit) == givens.end()) pasted.puzzle.marks.push_back(digit);
  }
  return pasted;
}

std::optional<GridBlock> gridOnOneLine(const SourceLine& line) {
  GridRow all = rowOf(line, RowStyle::Plain).value_or(GridRow());
  if (sizeWithCells(all.cells.size()) == 0 && holdsOnly(line.text, " 123456789") && holds(line.text, "  ") &&
      !line.isBlank()) {
    all.cells.clear();
    for (const char symbol : line.text)
      all.cells.push_back({{line.number, all.width() + 1}, std::string(1, symbol == ' ' ? '.' : symbol)});
  }
  const int size = sizeWithCells(all.cells.size());
  if (!isClassicSize(size) || all.isEmpty() || !isMostlyCells(line.text)) return std::nullopt;
  GridBlock block{.end = 1};
  for (auto first = all.cells.begin(); first != all.cells.end(); first += size)
    block.rows.push_back({{first, first + size}});
  return block;
}

bool needsLargeDigits(const GridBlock& block) {
  const auto isLarge = [](const GridRow::Entry& cell) { return !holdsOnly(cell.text, "1234.0-_*?xX"); };
  const auto hasLarge = [&](const GridRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), isLarge);
  };
  return 2 * std::count_if(block.rows.begin(), block.rows.end(), hasLarge) > block.size();
}

}  // namespace dueldoku
