#include "dueldoku/formats/entry_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/duel/duel_fields.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/form.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/pasted/digit_grid.hpp"
#include "dueldoku/formats/pasted/digit_link.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "dueldoku/formats/sudokupad/open_question.hpp"
#include "dueldoku/formats/sudokupad/recognition.hpp"
#include "dueldoku/formats/sudokupad/zipped_json.hpp"

namespace dueldoku {
namespace {

std::string titleAt(Place place) { return std::string("line ").append(std::to_string(place.line)); }

std::string tooLarge() {
  return fmt::format("the puzzle's text is larger than the limit of {} MB", kLargestRecord / kMegabyte);
}

/// Only a 16x16 has rows that are as long as a whole puzzle.
bool isLargeGrid(const std::optional<GridBlock>& block) { return block && block->size() == 16; }

void fill(PuzzleEntry& entry, PastedPuzzle pasted, const std::string& fileName, Place place) {
  entry.puzzle = std::move(pasted.puzzle);
  entry.puzzle->title = entry.title;
  entry.partlyRead = pasted.partlyRead;
  if (!pasted.note.empty()) entry.notes.push_back(saidAt(fileName, {place.line}, pasted.note));
}

}  // namespace

template <class Read>
PuzzleEntry EntryReader::guarded(Place place, const Read& read) const {
  PuzzleEntry entry{titleAt(place)};
  try {
    read(entry);
  } catch (const PlacedError& error) {
    entry.error = saidAt(lines_.name(), error.place, error.what());
  }
  return entry;
}

PuzzleEntry EntryReader::record(std::vector<SourceLine> start) {
  std::vector<SourceLine> record = std::move(start);
  std::size_t bytes = 0;
  for (const SourceLine& line : record) bytes += line.text.size() + 1;
  while (lines_.peek() != nullptr && !lines_.peek()->isSeparator()) {
    SourceLine line = lines_.take();
    if (line.isBlank() || isWrapping(line) || bytes > kLargestRecord) continue;
    bytes += line.text.size() + 1;
    // The numbers of the columns may stand above a text grid.
    if (!isColumnNumbers(line) || !startsTypedGrid(lines_, 0)) record.push_back(std::move(line));
  }
  const Place place{record.front().number};
  if (bytes > kLargestRecord) return {"", std::nullopt, saidAt(lines_.name(), place, tooLarge())};
  const auto belongs = [](const SourceLine& line) {
    return line.fault != SourceLine::Fault::None || keyedLine(line.content()).kind != KeyKind::Unknown ||
           isFramed(line);
  };
  const std::string_view first = record.front().content();
  if (holds(first, ":") || std::any_of(record.begin(), record.end(), belongs))
    return readDuelRecord(record, lines_.name());
  return {"", std::nullopt,
          saidAt(lines_.name(), record.front().placeOf(first),
                 fmt::format("expected \"key: value\", digits, a grid or a link, but found {}",
                             inQuotes(first)))};
}

PuzzleEntry EntryReader::typedGrid() {
  std::vector<SourceLine> grid;
  std::size_t ahead = 0;
  for (const SourceLine* line = nullptr; (line = lines_.peekContent(ahead)) != nullptr && isFramed(*line);
       ahead = 0) {
    grid.push_back(*line);
    if (typedGridLength(grid) < grid.size() || grid.size() > 2 * kLargestSize + 3) {
      grid.pop_back();
      break;
    }
    lines_.skip(ahead + 1);
  }
  const SourceLine* next = lines_.peekContent(ahead);
  const KeyKind key = next == nullptr ? KeyKind::Unknown : keyedLine(next->content()).kind;
  // After a gap, a title starts the next puzzle.
  if (key != KeyKind::Unknown && (key != KeyKind::Text || ahead == 0)) return record(std::move(grid));
  PuzzleEntry entry = readDuelRecord(grid, lines_.name());
  entry.title = titleAt({grid.front().number});
  if (entry.puzzle) entry.puzzle->title = entry.title;
  return entry;
}

void EntryReader::readDrawing(std::string_view text, Place place, PuzzleEntry& entry) const {
  readAt(place, [&] {
    sudokupad::Drawing drawing = sudokupad::readDrawing(text);
    entry.title = drawing.title;
    sudokupad::Recognised recognised;
    try {
      recognised = sudokupad::recognise(std::move(drawing), options_);
    } catch (const sudokupad::UnclearLink& error) {
      entry.question = std::make_shared<sudokupad::OpenQuestion>(error.question);
      throw;
    }
    entry.puzzle = std::move(recognised.puzzle);
    entry.partlyRead = recognised.partlyRead;
    entry.fromDrawing = true;
    for (const std::string& note : recognised.notes)
      entry.notes.push_back(saidAt(lines_.name(), {place.line}, note));
  });
}

PuzzleEntry EntryReader::json() {
  const Place place{lines_.peek()->number};
  return guarded(place, [&](PuzzleEntry& entry) {
    std::string text;
    sudokupad::BracketCounter brackets;
    while (const SourceLine* next = lines_.peek()) {
      // In a list of objects, one a line, one that is cut short must not swallow the next.
      if (next->number == place.line + 1 && next->text.starts_with('{')) break;
      const SourceLine line = lines_.take();
      line.requireSound();
      if (text.size() <= kLargestRecord) text.append(line.text).append("\n");
      brackets.add(line.text);
      if (brackets.isClosed()) break;
    }
    if (text.size() > kLargestRecord) throw PlacedError(place, tooLarge());
    readDrawing(text, place, entry);
  });
}

PuzzleEntry EntryReader::digitGrid() {
  const GridBlock block = peekGridBlock(lines_, 0);
  const Place place = block.rows.front().cells.front().place;
  return guarded(
      place, [&](PuzzleEntry& entry) { fill(entry, takeDigitGrid(lines_, block), lines_.name(), place); });
}

void EntryReader::readLine(const SourceLine& line, std::int64_t column, PuzzleEntry& entry) const {
  line.requireSound();
  const Place place{line.number, column};
  const std::optional<std::string_view> link = findLink(line.content());
  if (const std::optional<std::string_view> digits =
          link && linksToDrawing(*link) ? std::nullopt : findDigitLink(line.content()))
    return fill(entry, readAt({line.number}, [&] { return readDigitLink(*digits, place); }), lines_.name(),
                place);
  if (link)
    return readDrawing(readAt({line.number}, [&] { return unpackLink(*link); }), {line.number}, entry);
  const std::optional<GridBlock> block = gridOnOneLine(line);
  std::optional<PastedPuzzle> pasted = isLargeGrid(block) ? std::nullopt : findDigitLine(line.text, place);
  if (!pasted && block) pasted = readDigitGrid(*block);
  if (!pasted) throw PlacedError(place, whyNoDigitLine(line.text));
  fill(entry, std::move(*pasted), lines_.name(), place);
}

PuzzleEntry EntryReader::firstOnLine(const SourceLine& line, std::int64_t column) {
  parts_ = puzzlesSharing(line.text);
  partsRead_ = 0;
  partsPlace_ = {line.number, column};
  if (!parts_.empty() && isLargeGrid(gridOnOneLine(line))) parts_.clear();
  if (std::optional<PuzzleEntry> first = nextOnLine()) return std::move(*first);
  return guarded(partsPlace_, [&](PuzzleEntry& entry) { readLine(line, column, entry); });
}

std::optional<PuzzleEntry> EntryReader::nextOnLine() {
  if (partsRead_ == parts_.size()) return std::nullopt;
  const LinePart& part = parts_[partsRead_++];
  return guarded(partsPlace_, [&](PuzzleEntry& entry) {
    if (partsRead_ > 1) entry.title += fmt::format(" ({})", partsRead_);
    readLine({partsPlace_.line, part.text}, partsPlace_.column == 0 ? 0 : partsPlace_.column + part.offset,
             entry);
  });
}

PuzzleEntry EntryReader::line() { return firstOnLine(lines_.take(), 1); }

std::optional<PuzzleEntry> EntryReader::quickLine() {
  const SourceLine* line = lines_.peek();
  if (line == nullptr) return std::nullopt;
  const bool plain = startsWithDigitLine(line->text);
  // Keys, links, comments, JSON and XML have one of these, and may have digits too.
  if (!plain && holdsAnyOf(line->text, ":/?#{<")) return std::nullopt;
  if (!puzzlesSharing(line->text).empty()) return std::nullopt;
  const Place place{line->number, 1};
  PuzzleEntry entry = guarded(place, [&](PuzzleEntry& filled) {
    if (std::optional<PastedPuzzle> pasted = findDigitLine(line->text, place))
      fill(filled, std::move(*pasted), lines_.name(), place);
  });
  if (!entry.puzzle || (!plain && entry.puzzle->board.size == kSmallestSize)) return std::nullopt;
  lines_.skip(1);
  return entry;
}

PuzzleEntry EntryReader::field(Place place, const std::string& text) {
  if (!puzzlesSharing(text).empty()) return firstOnLine({place.line, text}, place.column);
  return guarded(place, [&](PuzzleEntry& entry) {
    std::optional<PastedPuzzle> pasted =
        startsWithDigitLine(text) ? findDigitLine(text, place) : std::nullopt;
    if (!pasted) return readLine({place.line, text}, place.column, entry);
    fill(entry, std::move(*pasted), lines_.name(), place);
  });
}

std::optional<PuzzleEntry> EntryReader::row(const Table& table) {
  std::optional<Table::Row> row;
  PuzzleEntry entry = guarded({lines_.peek()->number}, [&](PuzzleEntry&) { row = table.takeRow(lines_); });
  if (!entry.error.empty()) return entry;
  if (!row) return std::nullopt;
  entry = field(row->place, row->puzzle);
  entry.partlyRead = entry.partlyRead || row->partlyRead;
  if (!row->title.empty()) entry.title = row->title;
  if (entry.puzzle) entry.puzzle->title = entry.title;
  return entry;
}

}  // namespace dueldoku
