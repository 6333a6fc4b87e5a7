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
    const std::vector<std::string_view> all = wordsOf(line_, " \t/|!:");
    // Four words of four are a row of a 16x16, unless they could be the candidates of a 4x4.
    const bool boxesOf16 =
        all.size() == 4 && !holdsOnly(line_, "1234 |!:") &&
        std::all_of(all.begin(), all.end(), [](std::string_view word) { return word.size() == 4; });
    const bool wordIsCell =
        all.size() >= kSmallestSize && !boxesOf16 && std::none_of(all.begin(), all.end(), isRunOfCells);
    for (const std::string_view box : wordsOf(line_, kBars)) {
      for (const std::string_view word : wordsOf(box, " \t/")) {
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
  if (isBarredTable(content)) return splitter.byDelimiter(content.substr(1, content.size() - 2), '|');
  if (style == RowStyle::SpacesAreBlanks) return isBetweenBars(content) ? splitter.byPosition() : GridRow();
  for (const char delimiter : {',', ';', '\t'}) {
    if (std::count(plain.begin(), plain.end(), delimiter) + 1 < kSmallestSize) continue;
    const std::size_t closing = plain.find_last_of("]}");
    return splitter.byDelimiter(std::string_view(plain).substr(0, closing), delimiter);
  }
  return splitter.byWords();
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
  if (plain.empty() || !holdsOnly(plain, "-+=~*.:'`|! ")) return false;
  // A rule with gaps is the border of a jigsaw.
  if (holds(plain, "+  ") || holds(plain, "  +")) return false;
  if (holdsOnly(plain, "| ")) return style != RowStyle::SpacesAreBlanks && !isBarredTable(plain);
  if (style == RowStyle::DashesAreBlanks && holdsOnly(plain, "-|! ")) {
    const std::vector<std::string_view> runs = wordsOf(plain, "|! ");
    const auto dashes = static_cast<int>(std::count(plain.begin(), plain.end(), '-'));
    if (isClassicSize(dashes) && runs.front().size() == runs.back().size()) return false;
  }
  return holdsAnyOf(plain, "+=~") || holds(plain, "--");
}

std::optional<GridRow> rowOf(const SourceLine& line, RowStyle style) {
  GridRow row = split(plainOf(line), line.number, style);
  const auto isTooMuch = [&](const GridRow::Entry& cell) {
    constexpr int kMostFlags = 4;
    const bool word =
        row.width() <= kLargestChaosSize && std::count_if(cell.text.begin(), cell.text.end(), isLetter) > 2;
    return word || static_cast<int>(cell.text.size()) > row.width() + kMostFlags;
  };
  if (row.width() < kSmallestSize || isRule(line, style) ||
      std::any_of(row.cells.begin(), row.cells.end(), isTooMuch))
    return std::nullopt;
  return row;
}

}  // namespace dueldoku
