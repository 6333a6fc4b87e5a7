#include "dueldoku/formats/pasted/grid_block.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr int kMostLines = 4 * kLargestSize;
/// The most cells by which the rows of one grid may differ, however badly it is typed.
constexpr int kWorstSlip = 8;

bool isLabel(std::string_view text, int index, char prefix) {
  const std::string label = lowerCase(text);
  const std::string number = std::to_string(index + 1);
  // Rows are often lettered without the I.
  return label == number || label == prefix + number ||
         (label.size() == 1 && (label[0] == 'a' + index || (label[0] == 'j' && index == 8)));
}

bool isHeader(const GridRow& row) {
  // A program's table counts from 0.
  const int first = row.cells.front().text.empty() || row.cells.front().text == "0" ? 1 : 0;
  for (int index = first; index < row.width(); ++index) {
    if (!isLabel(row.cells[index].text, index - first, 'c')) return false;
  }
  return true;
}

/// What a row has besides its cells.
enum class Extra { Nothing, Label, EmptyFirst, EmptyLast };

class BlockScanner {
 public:
  BlockScanner(LineSource& lines, RowStyle style, Extra extra)
      : lines_(lines), style_(style), extra_(extra) {}

  GridBlock scan(std::size_t ahead) {
    block_.end = ahead;
    gather();
    if (isEmpty()) return {};
    dropEmptyMargin();
    if (!block_.fault) check();
    return std::move(block_);
  }

 private:
  int wanted() const { return block_.rows.front().width(); }

  bool isEmpty() const {
    return std::all_of(block_.rows.begin(), block_.rows.end(),
                       [](const GridRow& row) { return row.isEmpty(); });
  }

  bool takeOffExtra(GridRow& row) const {
    if (extra_ == Extra::Nothing) return true;
    // A 9x9 that has lost a row must not pass for an 8x8 with a margin.
    if (extra_ != Extra::Label && isClassicSize(row.width())) return false;
    const std::string& text = (extra_ == Extra::EmptyLast ? row.cells.back() : row.cells.front()).text;
    if (extra_ == Extra::Label ? !isLabel(text, block_.size(), 'r') : !text.empty()) return false;
    extra_ == Extra::EmptyLast ? row.cells.pop_back() : row.dropFirst();
    return true;
  }

  /// Blank lines may part the bands of boxes, or all the rows. Any other ends the grid.
  bool mayHaveGap() {
    doubleSpaced_ = doubleSpaced_ || block_.size() <= 1;
    return doubleSpaced_ ||
           (isClassicSize(wanted()) &&
            boardOf(Rules::Classic, wanted()).regions[block_.size() * wanted()] == block_.size());
  }

  void gather() {
    const std::size_t start = block_.end;
    for (std::size_t ahead = start; ahead < start + kMostLines && lines_.peek(ahead) != nullptr; ++ahead) {
      const SourceLine& line = *lines_.peek(ahead);
      const bool full = !block_.rows.empty() && block_.size() >= wanted();
      std::optional<GridRow> row = rowOf(line, style_);
      if (row && takeOffExtra(*row) && belongs(*row, line, full)) {
        if (add(std::move(*row), ahead)) continue;
        return;
      }
      const bool rule = isRule(line, style_);
      if (rule && full) block_.end = ahead + 1;
      if (full || (!rule && !(line.isBlank() && ahead > start && mayHaveGap()))) return;
    }
  }

  /// Returns whether to go on. Rows beyond the last are a fault, unless they are enough for a grid of their
  /// own.
  bool add(GridRow row, std::size_t ahead) {
    block_.rows.push_back(std::move(row));
    block_.end = ahead + 1;
    if (block_.size() == wanted()) endOfWanted_ = block_.end;
    if (block_.size() < 2 * wanted() || block_.rows.back().isEmpty())
      return block_.size() != wanted() || !isEmpty();
    block_.rows.resize(wanted());
    block_.end = endOfWanted_;
    return false;
  }

  bool belongs(const GridRow& row, const SourceLine& line, bool full) const {
    if (block_.rows.empty()) return true;
    if (row.width() == wanted())
      return !full || row.isEmpty() || isMostlyCells(line.text) || !holds(line.content(), " ") ||
             isAllSymbols(row);
    return !full && std::abs(row.width() - wanted()) <= kWorstSlip &&
           (isMostlyCells(line.text) || row.isEmpty());
  }

  static bool isAllSymbols(const GridRow& row) {
    return std::all_of(row.cells.begin(), row.cells.end(),
                       [](const GridRow::Entry& cell) { return cell.text.size() <= 1; });
  }

  /// A spreadsheet may have empty rows round the grid, which has to show where it starts.
  void dropEmptyMargin() {
    std::vector<GridRow>& rows = block_.rows;
    const int size = wanted();
    if (block_.size() <= size) return;
    const auto filled = [](const GridRow& row) { return !row.isEmpty(); };
    const auto first = std::find_if(rows.begin(), rows.end(), filled);
    const auto last = std::find_if(rows.rbegin(), rows.rend(), filled).base();
    if (last - first > size || last <= first) return;
    if (first == rows.begin()) return rows.resize(size);
    if (last - first == size) rows.erase(last, rows.end());
    if (last - first == size || filled(rows.back())) rows.erase(rows.begin(), rows.end() - size);
  }

  void check() {
    const std::vector<GridRow>& rows = block_.rows;
    const auto shared = [&](const GridRow& row) {
      return std::count_if(rows.begin(), rows.end(),
                           [&](const GridRow& other) { return other.width() == row.width(); });
    };
    const int usual = std::max_element(rows.begin(), rows.end(), [&](const GridRow& a, const GridRow& b) {
                        return shared(a) < shared(b);
                      })->width();
    const auto odd =
        std::find_if(rows.begin(), rows.end(), [&](const GridRow& row) { return row.width() != usual; });
    if (odd != rows.end()) {
      block_.fault.emplace(odd->cells.front().place,
                           fmt::format("this row has {} cells, but others have {}", odd->width(), usual));
    } else if (block_.size() != usual || !isGridSize(usual)) {
      block_.fault.emplace(rows.front().cells.front().place,
                           fmt::format("the grid has {} of {} cells, which no puzzle has",
                                       counted(rows.size(), "row"), usual));
    }
  }

  LineSource& lines_;
  RowStyle style_;
  Extra extra_;
  GridBlock block_;
  std::size_t endOfWanted_ = 0;
  bool doubleSpaced_ = false;
};

bool hasDashForBlank(const GridBlock& block) {
  const auto isDash = [](const GridRow::Entry& cell) { return cell.text == "-" || cell.text == "_"; };
  return std::any_of(block.rows.begin(), block.rows.end(), [&](const GridRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), isDash);
  });
}

/// The whole grid in any style, or else the plain reading with its fault.
GridBlock scanInAnyStyle(LineSource& lines, std::size_t ahead) {
  GridBlock plain = BlockScanner(lines, RowStyle::Plain, Extra::Nothing).scan(ahead);
  // First, or an empty row would be skipped as a rule, and a row of the next grid taken in its place.
  if (hasDashForBlank(plain)) {
    GridBlock dashed = BlockScanner(lines, RowStyle::DashesAreBlanks, Extra::Nothing).scan(ahead);
    if (dashed.isWhole()) return dashed;
  }
  if (plain.isWhole()) return plain;
  constexpr std::array<std::pair<RowStyle, Extra>, 5> kOthers{{{RowStyle::Plain, Extra::Label},
                                                               {RowStyle::Plain, Extra::EmptyFirst},
                                                               {RowStyle::Plain, Extra::EmptyLast},
                                                               {RowStyle::SpacesAreBlanks, Extra::Nothing},
                                                               {RowStyle::TabsAreTrimmed, Extra::Nothing}}};
  for (const auto& [style, extra] : kOthers) {
    if (GridBlock block = BlockScanner(lines, style, extra).scan(ahead); block.isWhole()) return block;
  }
  return plain;
}

/// Where the first and the last column are both empty, nothing shows which of them is the margin.
void requireClearMargin(GridBlock& block, LineSource& lines, std::size_t ahead) {
  if (!block.isWhole() || !BlockScanner(lines, RowStyle::Plain, Extra::EmptyFirst).scan(ahead).isWhole() ||
      !BlockScanner(lines, RowStyle::Plain, Extra::EmptyLast).scan(ahead).isWhole()) {
    return;
  }
  block.fault.emplace(block.rows.front().cells.front().place,
                      "the grid has a column too many, and both outer ones are empty");
}

}  // namespace

bool isColumnNumbers(const SourceLine& line) {
  const std::optional<GridRow> row = rowOf(line, RowStyle::Plain);
  return row && isHeader(*row);
}

GridBlock peekGridBlock(LineSource& lines, std::size_t ahead) {
  if (lines.peek(ahead) == nullptr) return {};
  const std::optional<GridRow> first = rowOf(*lines.peek(ahead), RowStyle::Plain);
  if (first && first->width() > kLargestSize + 2) return {};
  if (first && isHeader(*first)) {
    // The same digits may be the first row of a grid.
    if (GridBlock below = scanInAnyStyle(lines, ahead + 1); below.isWhole()) return below;
  }
  GridBlock block = scanInAnyStyle(lines, ahead);
  requireClearMargin(block, lines, ahead);
  return block;
}

}  // namespace dueldoku
