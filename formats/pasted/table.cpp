#include "dueldoku/formats/pasted/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>
#include "dueldoku/engine/complaints.hpp"

namespace dueldoku {
namespace {

/// The lines that one field in quotes may run over, before its quote is taken for a stray one.
constexpr std::size_t kTallestField = 20;

/// The fields of a row, as RFC 4180 has them.
class Fields {
 public:
  struct Field {
    Place place;
    std::string text{};
  };

  explicit Fields(char delimiter) : delimiter_(delimiter) {}

  bool inQuotes() const { return inQuotes_; }
  const std::vector<Field>& all() const { return fields_; }

  void add(const SourceLine& line) {
    Place place{line.number, 1};
    fields_.empty() ? fields_.push_back({place}) : fields_.back().text.push_back(' ');
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char each = line.text[at];
      if ((static_cast<unsigned char>(each) & 0xC0U) != 0x80U) ++place.column;
      Field& field = fields_.back();
      if (each == delimiter_ && !inQuotes_) {
        fields_.push_back({place});
      } else if (each == '"' && inQuotes_) {
        inQuotes_ = line.text[at + 1] == '"';
        if (inQuotes_) field.text += line.text[++at];
      } else if (each == '"' && field.text.empty()) {
        inQuotes_ = true;
        field.place = place;
      } else if (each == ' ' && field.text.empty()) {
        field.place = place;
      } else {
        field.text += each;
      }
    }
  }

 private:
  char delimiter_;
  std::vector<Field> fields_;
  bool inQuotes_ = false;
};

/// The column with the earliest of these names.
std::optional<std::size_t> columnNamed(const Fields& header, std::string_view names) {
  for (const std::string_view name : wordsOf(names)) {
    for (std::size_t column = 0; column < header.all().size(); ++column) {
      if (lowerCase(trimmed(header.all()[column].text)) == name) return column;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Table> Table::headedBy(const SourceLine& line) {
  for (const char delimiter : {',', ';', '\t'}) {
    Fields header(delimiter);
    header.add(line);
    const std::optional<std::size_t> column =
        columnNamed(header, "puzzle puzzles quiz quizzes question givens sudoku grid board link url");
    const auto isNamed = [](const Fields::Field& field) { return !field.text.empty(); };
    if (!column || std::count_if(header.all().begin(), header.all().end(), isNamed) < 2) continue;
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

std::optional<Table::Row> Table::takeRow(LineSource& lines) const {
  const SourceLine first = lines.take();
  first.requireSound();
  Fields fields(delimiter_);
  fields.add(first);
  if (fields.inQuotes()) {
    Fields longer = fields;
    std::size_t more = 0;
    while (longer.inQuotes() && more < kTallestField && lines.peek(more) != nullptr)
      longer.add(*lines.peek(more++));
    if (longer.inQuotes())
      throw PlacedError(fields.all().back().place, "the quote that opens this field is not closed");
    lines.skip(more);
    fields = std::move(longer);
  }
  const std::vector<Fields::Field>& all = fields.all();
  const auto textAt = [&](std::optional<std::size_t> column) {
    return column && *column < all.size() ? trimmed(all[*column].text) : std::string_view();
  };
  if (first.text == header_ ||
      std::all_of(all.begin(), all.end(), [](const Fields::Field& field) { return field.text.empty(); }))
    return std::nullopt;
  if (textAt(puzzleColumn_).empty())
    throw PlacedError({first.number}, fmt::format("the row has nothing in column {}, which holds the puzzles",
                                                  puzzleColumn_ + 1));
  Row row{all[puzzleColumn_].place, std::string(textAt(puzzleColumn_)), std::string(textAt(titleColumn_))};
  if (!textAt(regionsColumn_).empty()) row.puzzle.append(" ").append(textAt(regionsColumn_));
  for (std::size_t column = 0; column < all.size(); ++column) {
    const bool read = column == puzzleColumn_ || column == titleColumn_ || column == regionsColumn_;
    row.partlyRead = row.partlyRead || (!read && !textAt(column).empty());
  }
  return row;
}

}  // namespace dueldoku
