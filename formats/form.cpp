#include "dueldoku/formats/form.hpp"

#include "dueldoku/formats/duel/duel_fields.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/pasted/digit_grid.hpp"
#include "dueldoku/formats/pasted/digit_link.hpp"
#include "dueldoku/formats/pasted/open_sudoku.hpp"
#include "dueldoku/formats/pasted/symbols.hpp"
#include "dueldoku/formats/pasted/table.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"

namespace dueldoku {
namespace {

/// A program's array of rows may open with a brace too.
bool startsJson(std::string_view text) {
  return text.starts_with('{') && (text.size() == 1 || !holdsOnly(text, "{}0123456789,; \t"));
}

/// Whether the line is a table's header, rather than a heading such as "Puzzle, 12 May" above a grid or a
/// list.
bool startsTable(LineSource& lines, std::size_t ahead) {
  const std::optional<Table> table = Table::headedBy(*lines.peek(ahead++));
  if (!table) return false;
  if (lines.peek(ahead) != nullptr && table->hasNumberedTitle(*lines.peek(ahead))) return true;
  const SourceLine* row = lines.peekContent(ahead);
  // A field in quotes may run over several lines, so the row's first line need not have a delimiter.
  return row != nullptr && holdsAnyOf(row->text, ",;\t\"") && !peekGridBlock(lines, ahead).isWhole();
}

Form formOfCells(LineSource& lines, std::size_t ahead, bool inList) {
  const SourceLine& line = *lines.peek(ahead);
  const bool oneLine = isDigitLine(line.text) || gridOnOneLine(line);
  if (oneLine && inList) return Form::DigitLine;
  const GridBlock block = peekGridBlock(lines, ahead);
  if (block.isWhole() && (!oneLine || block.size() != 16 || needsLargeDigits(block))) return Form::DigitGrid;
  if (oneLine) return Form::DigitLine;
  // An empty row may be the grid's first, so it is not skipped as a gap.
  if (block.size() >= kSmallestSize && block.rows.front().isEmpty()) return Form::DigitGrid;
  if (line.isBlank() || line.isSeparator() || isRule(line, RowStyle::Plain) ||
      holdsOnly(line.content(), ",;\"[]{}_ \t"))
    return Form::Gap;
  if (startsTable(lines, ahead)) return Form::TableHeader;
  if (inList) return Form::BadLine;
  if (isColumnNumbers(line) && startsTypedGrid(lines, ahead + 1)) return Form::Gap;
  if (block.size() > 1 && isMostlyCells(line.text)) {
    // A date or a number above a grid is not its first row.
    const GridBlock below = peekGridBlock(lines, ahead + 1);
    return below.isWhole() && below.size() != block.rows.front().width() ? Form::Words : Form::DigitGrid;
  }
  return isSpoiltDigitLine(line.text) ? Form::BadLine : Form::Words;
}

}  // namespace

bool isWrapping(const SourceLine& line) {
  const std::string_view text = line.content();
  return line.isComment() || text.starts_with("```") || text.starts_with("sep=") || text == "[code]" ||
         text == "[/code]";
}

Form formAt(LineSource& lines, std::size_t ahead, bool inList) {
  const SourceLine& line = *lines.peek(ahead);
  const std::string_view text = line.content();
  if (line.fault != SourceLine::Fault::None) return Form::BadLine;
  // A line of tabs may be an empty row of a spreadsheet.
  if (isWrapping(line) || (text.empty() && !holds(line.text, "\t"))) return Form::Gap;
  if (startsJson(text)) return Form::Json;
  if (startsXml(text)) return Form::Xml;
  if (const KeyKind key = keyedLine(text).kind; key != KeyKind::Unknown)
    return key == KeyKind::Text ? Form::Words : Form::Record;
  if (findLink(text) || findDigitLink(text)) return Form::Link;
  if (startsTypedGrid(lines, ahead)) return Form::TypedGrid;
  return formOfCells(lines, ahead, inList);
}

}  // namespace dueldoku
