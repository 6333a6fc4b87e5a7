#include "dueldoku/formats/pasted/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/spirit/home/x3.hpp>
#include <vector>

#include "dueldoku/engine/complaints.hpp"

namespace dueldoku {
namespace {

/// A field in quotes may run over this many more lines. If it is still open then, its quote is a mistake.
constexpr std::size_t kTallestField = 20;

struct TableField {
  /// Where it starts in the text of its row, at its quote if it has one.
  std::size_t offset = 0;
  std::string text{};
  bool quoted = false;
};

struct TableRow {
  std::vector<TableField> fields;
  /// If not, the last field opens a quote that is never closed.
  bool complete = false;
  /// How much of the text the row takes up.
  std::size_t length = 0;
};

/// The first row of a text, by the grammar of RFC 4180. As in spreadsheets, spaces may stand before a field's
/// opening quote, and a quote anywhere else in a field is an ordinary character.
TableRow firstRowOf(std::string_view text, char delimiter) {
  namespace x3 = boost::spirit::x3;
  TableRow row;
  const auto start = [&](auto& match) {
    row.fields.push_back({static_cast<std::size_t>(x3::_attr(match).end() - text.begin())});
  };
  const auto keep = [&](auto& match) { row.fields.back().text += x3::_attr(match); };
  const auto noteQuote = [&](auto& /*match*/) { row.fields.back().quoted = true; };
  const auto quoted =
      x3::lit('"')[noteQuote] >> *(('"' >> x3::char_('"')[keep]) | (~x3::char_('"'))[keep]) >> '"';
  const auto bare = *(x3::char_ - delimiter - '\n')[keep];
  const auto field = x3::raw[*x3::lit(' ')][start] >> (quoted | !x3::lit('"')) >> bare;
  std::string_view::const_iterator end = text.begin();
  row.complete = x3::parse(end, text.end(), field % delimiter >> &(x3::eoi | '\n'));
  row.length = end - text.begin();
  for (TableField& each : row.fields) std::replace(each.text.begin(), each.text.end(), '\n', ' ');
  return row;
}

/// `text` is whole lines, from the one with the number `firstLine`.
Place placeIn(std::string_view text, std::int64_t firstLine, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const SourceLine last{firstLine + std::count(before.begin(), before.end(), '\n'),
                        std::string(before.substr(before.rfind('\n') + 1))};
  return last.placeOf({});
}

/// The column that has the earliest of these names.
std::optional<std::size_t> columnNamed(const std::vector<TableField>& header, std::string_view names) {
  for (const std::string_view name : wordsOf(names)) {
    for (std::size_t column = 0; column < header.size(); ++column) {
      if (lowerCase(trimmed(header[column].text)) == name) return column;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Table> Table::headedBy(const SourceLine& line) {
  for (const char delimiter : {',', ';', '\t'}) {
    const std::vector<TableField> header = firstRowOf(line.text, delimiter).fields;
    const std::optional<std::size_t> column =
        columnNamed(header, "puzzle puzzles quiz quizzes question givens sudoku grid board link url");
    const auto isNamed = [](const TableField& field) { return !field.text.empty(); };
    if (!column || std::count_if(header.begin(), header.end(), isNamed) < 2) continue;
    Table table;
    table.delimiter_ = delimiter;
    table.header_ = line.text;
    table.puzzleColumn_ = *column;
    table.titleColumn_ = columnNamed(header, "title name");
    table.regionsColumn_ = columnNamed(header, "regions layout");
    return table;
  }
  return std::nullopt;
}

bool Table::hasNumberedTitle(const SourceLine& line) const {
  return titleColumn_ == 0 && line.text.starts_with('#') && isDigit(line.text[1]) &&
         holds(line.text, {&delimiter_, 1});
}

std::optional<Table::Row> Table::takeRow(LineSource& lines) const {
  const SourceLine first = lines.take();
  first.requireSound();
  std::string text = first.text;
  TableRow parsed = firstRowOf(text, delimiter_);
  if (!parsed.complete) {
    const Place quote = placeIn(text, first.number, parsed.fields.back().offset + 1);
    for (std::size_t more = 0; more < kTallestField && lines.peek(more) != nullptr; ++more)
      text.append("\n").append(lines.peek(more)->text);
    parsed = firstRowOf(text, delimiter_);
    if (!parsed.complete) throw PlacedError(quote, "the quote that opens this field is not closed");
    lines.skip(static_cast<std::size_t>(placeIn(text, 0, parsed.length).line));
  }
  const std::vector<TableField>& all = parsed.fields;
  const auto textAt = [&](std::optional<std::size_t> column) {
    return column && *column < all.size() ? trimmed(all[*column].text) : std::string_view();
  };
  if (first.text == header_ || std::all_of(all.begin(), all.end(), [](const TableField& field) {
        return trimmed(field.text).empty();
      }))
    return std::nullopt;
  if (textAt(puzzleColumn_).empty())
    throw PlacedError({first.number}, fmt::format("the row has nothing in column {}, which holds the puzzles",
                                                  puzzleColumn_ + 1));
  const TableField& puzzle = all[puzzleColumn_];
  Row row{placeIn(text, first.number, puzzle.offset + (puzzle.quoted ? 1 : 0)),
          std::string(textAt(puzzleColumn_)), std::string(textAt(titleColumn_))};
  if (!textAt(regionsColumn_).empty()) row.puzzle.append(" ").append(textAt(regionsColumn_));
  for (std::size_t column = 0; column < all.size(); ++column) {
    const bool read = column == puzzleColumn_ || column == titleColumn_ || column == regionsColumn_;
    row.partlyRead = row.partlyRead || (!read && !textAt(column).empty());
  }
  return row;
}

}  // namespace dueldoku
