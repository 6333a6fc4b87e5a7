#include "dueldoku/formats/pasted/grid_row.hpp"

#include <algorithm>

#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kLongestRow = 4000;
constexpr std::string_view kBars = "|!:";

/// In ASCII, with "|" for a heavy bar. A "#" that was typed is a flag on a cell.
std::string plainOf(const SourceLine& line) {
  if (line.text.size() > kLongestRow || line.isComment()) return "";
  std::string plain = lookalikesOf(line.text);
  if (!holds(line.text, "#")) std::replace(plain.begin(), plain.end(), '#', '|');
  // Blanked rather than cut, so that no column moves: a mail's quoting, a program's "grid =", a remark after
  // the frame.
  const auto blank = [&](std::size_t from, std::size_t to) {
    plain.replace(from, to - from, to - from, ' ');
  };
  if (plain.starts_with("> ") || plain.starts_with(">>"))
    blank(0, std::min(plain.find_first_not_of("> "), plain.size()));
  if (const std::size_t array = plain.find("[["); array != std::string::npos) blank(0, array);
  if (const std::size_t bar = plain.rfind("|  "); trimmed(plain).starts_with('|') &&
                                                  bar != std::string::npos && plain.find('|') < bar &&
                                                  plain.rfind('|') == bar)
    blank(bar + 1, plain.size());
  return plain;
}

/// Several cells without spaces, rather than one cell's candidates or a number such as 10.
bool isRunOfCells(std::string_view word) {
  return word.size() > 1 && holdsAnyOf(word, ".0-_?xX") && word != "10" && word != "20";
}

class RowSplitter {
 public:
  RowSplitter(std::string_view line, std::int64_t number) : line_(line), number_(number) {}

  /// As in a spreadsheet or a program's array.
  GridRow byDelimiter(std::string_view fields, char delimiter) {
    for (std::size_t start = 0; start <= fields.size();) {
      const std::size_t end = std::min(fields.find(delimiter, start), fields.size());
      const std::string_view field = fields.substr(start, end - start);
      constexpr std::string_view kWrapping = " \t\"'[]{}";
      const std::size_t first = field.find_first_not_of(kWrapping);
      add(first == std::string_view::npos
              ? field.substr(0, 0)
              : field.substr(first, field.find_last_not_of(kWrapping) + 1 - first));
      start = end + 1;
    }
    return std::move(row_);
  }

  GridRow byPosition() {
    for (const std::string_view box : wordsOf(trimmed(line_), kBars)) {
      for (std::size_t at = 0; at < box.size(); ++at) {
        if (at % 2 == 1) add(box.substr(at, box[at] == ' ' ? 0 : 1));
        if (at % 2 == 0 && box[at] != ' ') return {};
      }
      row_.bars.push_back(row_.width());
    }
    return std::move(row_);
  }

  GridRow byWords() {
    const std::vector<std::string_view> all = wordsOf(line_, " \t/\",[]|!:");
    // Four words of four are a row of a 16x16, unless they could be the candidates of a 4x4.
    const bool boxesOf16 =
        all.size() == 4 && !holdsOnly(line_, "1234 |!:") &&
        std::all_of(all.begin(), all.end(), [](std::string_view word) { return word.size() == 4; });
    const bool wordIsCell =
        all.size() >= kSmallestSize && !boxesOf16 && std::none_of(all.begin(), all.end(), isRunOfCells);
    for (const std::string_view box : wordsOf(line_, kBars)) {
      for (const std::string_view word : wordsOf(box, " \t/\",[]")) {
        if (wordIsCell) add(word);
        for (std::size_t at = 0; !wordIsCell && at < word.size(); ++at) add(word.substr(at, 1));
      }
      row_.bars.push_back(row_.width());
    }
    return std::move(row_);
  }

 private:
  void add(std::string_view text) {
    row_.cells.push_back({{number_, text.data() - line_.data() + 1}, std::string(text)});
  }

  std::string_view line_;
  std::int64_t number_;
  GridRow row_;
};

bool isBetweenBars(std::string_view text) {
  return text.size() > 2 && text.front() == '|' && text.back() == '|';
}

/// As in Markdown: a bar between any two cells, of which some may be empty.
bool isBarredTable(std::string_view text) {
  if (!isBetweenBars(text) || std::count(text.begin(), text.end(), '|') <= kSmallestSize) return false;
  const std::vector<std::string_view> fields = wordsOf(text, "|");
  return std::all_of(fields.begin(), fields.end(),
                     [](std::string_view field) { return trimmed(field).size() <= 2; }) &&
         !holds(text, "||");
}

GridRow split(const std::string& plain, std::int64_t number, RowStyle style) {
  RowSplitter splitter(plain, number);
  const std::string_view content = trimmed(plain);
  if (style == RowStyle::TabsAreTrimmed) {
    if (content.empty() || plain.ends_with('\t') || !holdsOnly(plain, "123456789\t")) return {};
    GridRow row = splitter.byDelimiter(plain, '\t');
    if (row.width() < kLargestChaosSize) row.cells.resize(kLargestChaosSize, {row.cells.back().place, ""});
    return holds(plain, "\t") || plain.size() == 1 ? row : GridRow();
  }
  if (isBarredTable(content)) return splitter.byDelimiter(content.substr(1, content.size() - 2), '|');
  if (style == RowStyle::SpacesAreBlanks) return isBetweenBars(content) ? splitter.byPosition() : GridRow();
  for (const char delimiter : {',', ';', '\t'}) {
    if (std::count(plain.begin(), plain.end(), delimiter) + 1 < kSmallestSize) continue;
    const std::size_t closing = plain.find_last_of("]}");
    return splitter.byDelimiter(std::string_view(plain).substr(0, closing), delimiter);
  }
  return splitter.byWords();
}

/// Or a row of a table of puzzles. A single word among digits is rather a slip, which is to be named.
bool isProse(const GridRow& row) {
  constexpr int kLongestSlip = 15;
  int words = 0;
  int digits = 0;
  for (const GridRow::Entry& cell : row.cells) {
    if (static_cast<int>(cell.text.size()) > std::max(row.width() + 2, kLongestSlip)) return true;
    if (std::count_if(cell.text.begin(), cell.text.end(), isLetter) > 2) ++words;
    if (cell.text.size() == 1 && isDigit(cell.text.front())) ++digits;
  }
  return row.width() <= kLargestChaosSize && words > (digits > 1 ? 1 : 0);
}

}  // namespace

bool GridRow::isEmpty() const {
  return std::all_of(cells.begin(), cells.end(), [](const Entry& cell) { return cell.text.empty(); });
}

void GridRow::dropFirst() {
  cells.erase(cells.begin());
  for (int& bar : bars) --bar;
}

bool isRule(const SourceLine& line, RowStyle style) {
  const std::string whole = plainOf(line);
  const std::string_view plain = trimmed(whole);
  if (plain.empty() || !holdsOnly(plain, "-_+=~*.:'`|! ")) return false;
  // A rule with gaps is the border of a jigsaw.
  if (holds(plain, "+  ") || holds(plain, "  +")) return false;
  if (holdsOnly(plain, "| ")) return style != RowStyle::SpacesAreBlanks && !isBarredTable(plain);
  if (holdsOnly(plain, "-|!: ") || holdsOnly(plain, "_|!: ")) {
    const std::vector<std::string_view> runs = wordsOf(plain, "|!: ");
    const auto dashes = static_cast<int>(
        std::count_if(plain.begin(), plain.end(), [](char each) { return isOneOf(each, "-_"); }));
    return style != RowStyle::DashesAreBlanks || !isClassicSize(dashes) ||
           runs.front().size() != runs.back().size();
  }
  return holdsAnyOf(plain, "+=~") || holds(plain, "--") || holds(plain, "__");
}

std::optional<GridRow> rowOf(const SourceLine& line, RowStyle style) {
  GridRow row = split(plainOf(line), line.number, style);
  if (row.width() < kSmallestSize || isRule(line, style) || isProse(row)) return std::nullopt;
  return row;
}

}  // namespace dueldoku
