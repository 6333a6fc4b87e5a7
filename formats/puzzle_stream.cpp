#include "dueldoku/formats/puzzle_stream.hpp"

#include <fmt/format.h>

#include <utility>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/entry_reader.hpp"
#include "dueldoku/formats/form.hpp"
#include "dueldoku/formats/pasted/open_sudoku.hpp"
#include "dueldoku/formats/preamble.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

/// How many lines of words are looked past to see what follows them.
constexpr std::size_t kLookAhead = 100;

/// Throws if the first line shows that the file is no text at all.
void requireText(LineSource& lines) {
  const SourceLine* first = lines.peek();
  if (first == nullptr) return;
  const std::string_view text = first->text;
  if (text.starts_with("‰PNG") || text.starts_with("GIF8") || text.starts_with("%PDF-"))
    throw InputError(lines.name() +
                     ": it is a picture, which cannot be read; type the puzzle as a text grid");
  if (first->fault == SourceLine::Fault::Binary)
    throw InputError(lines.name() +
                     ": it holds a NUL byte, so it is binary data such as a picture or an archive, not text");
}

void takeMarksAsClues(PuzzleEntry& entry, const std::string& fileName) {
  if (!entry.puzzle || entry.puzzle->marks.empty()) return;
  Puzzle& puzzle = *entry.puzzle;
  const Facts clues = std::exchange(puzzle.clues, {});
  try {
    ClueAdder adder(puzzle);
    for (const Fact& clue : clues) adder.add(clue);
    for (const Fact& mark : std::exchange(puzzle.marks, {})) adder.add(mark);
  } catch (const InputError& error) {
    entry.puzzle.reset();
    entry.error =
        fmt::format("{}: the marks of {} cannot be clues: {}", fileName, inQuotes(entry.title), error.what());
  }
}

/// Such a jigsaw is a puzzle like any other, but it may also come from a slip in typing the regions.
void noteRegionsInPieces(PuzzleEntry& entry, const std::string& fileName) {
  if (!entry.puzzle) return;
  const std::vector<std::string> regions = regionsInPieces(entry.puzzle->board);
  if (regions.empty()) return;
  entry.notes.push_back(fmt::format("{}: {} has {} in separate pieces, such as the one that holds {}",
                                    fileName, entry.title.empty() ? "the jigsaw" : inQuotes(entry.title),
                                    counted(regions.size(), "region"), regions.front()));
}

bool isPasted(Form form) { return form != Form::Gap && form != Form::Words && form != Form::Record; }

}  // namespace

class PuzzleStream::Reader {
 public:
  Reader(std::istream& input, std::string name, const ReadOptions& options)
      : lines_(input, std::move(name)), read_(lines_, options), options_(options) {
    if (options.keepComments) lines_.keepCommentsIn(comments_);
  }

  std::optional<PuzzleEntry> next() {
    if (!anyRead_) requireText(lines_);
    std::optional<PuzzleEntry> entry = read_.nextOnLine();
    if (!entry && inList_) entry = read_.quickLine();
    while (!entry && hasMore()) entry = step();
    if (!entry && !preamble_.empty()) entry = read_.record(preamble_.takeLines());
    if (!entry && !anyRead_) throw InputError(fmt::format("{}: it holds no puzzle", lines_.name()));
    anyRead_ = true;
    if (entry) noteRegionsInPieces(*entry, lines_.name());
    if (entry && options_.marksAsClues) takeMarksAsClues(*entry, lines_.name());
    if (entry && options_.keepComments) handCommentsTo(*entry);
    return entry;
  }

 private:
  /// No puzzle follows the comments at the end of a file, so the last one takes them too.
  void handCommentsTo(PuzzleEntry& entry) {
    std::size_t ahead = 0;
    while (lines_.peek(ahead) != nullptr && formAt(lines_, ahead, inList_) == Form::Gap) ++ahead;
    if (lines_.peek(ahead) == nullptr) lines_.skip(ahead);
    entry.comments = std::exchange(comments_, {});
  }

  bool hasMore() {
    return collection_ ? gamesRead_ < collection_->games.size() : !spoilt_ && lines_.peek() != nullptr;
  }

  /// Takes at least one line, or one game of a collection. Gives nothing if that was not a puzzle.
  std::optional<PuzzleEntry> step() {
    if (collection_) return game();
    if (table_ && isTableRow(*lines_.peek())) return tableRow();
    const Form form = formAt(lines_, 0, inList_);
    if (form != Form::Gap) inList_ = form == Form::DigitLine || (inList_ && form == Form::BadLine);
    switch (form) {
      case Form::Gap:
        return gap();
      case Form::Words:
        preamble_.add(lines_.take());
        return std::nullopt;
      case Form::Record:
        return read_.record(preamble_.takeLines());
      case Form::TypedGrid:
        return preamble_.hasKey() ? read_.record(preamble_.takeLines()) : withWords(read_.typedGrid(), true);
      case Form::DigitGrid:
        return withWords(read_.digitGrid(), true);
      case Form::Json:
        return withWords(read_.json(), false);
      case Form::Link:
        return withWords(read_.line(), false);
      case Form::Xml:
        return startCollection();
      case Form::TableHeader:
        table_ = Table::headedBy(lines_.take());
        return std::nullopt;
      case Form::DigitLine:
      case Form::BadLine:
        break;
    }
    // A faulty line inside a record must make the whole record an error. If it got an error of its own, the
    // rest of the record would be read as a puzzle that lacks this line.
    if (form == Form::BadLine && !inList_ && startsRecord(1)) return read_.record(preamble_.takeLines());
    PuzzleEntry entry = read_.line();
    preamble_.handTo(entry, lines_.name(), false);
    return entry;
  }

  /// Moves `ahead` past gaps and words, and gives the form found there. Gives `Words` if there are too many
  /// lines to look past, and `Gap` if the file ends first.
  Form formAfterWords(std::size_t& ahead) {
    for (; ahead < kLookAhead && lines_.peek(ahead) != nullptr; ++ahead) {
      const Form form = formAt(lines_, ahead, false);
      if (form != Form::Gap && form != Form::Words) return form;
    }
    return ahead < kLookAhead ? Form::Gap : Form::Words;
  }

  bool startsRecord(std::size_t ahead) {
    if (preamble_.hasKey()) return true;
    // A line with a fault may be endless, so we do not wait to see what follows it.
    if (lines_.peek()->fault != SourceLine::Fault::None) return false;
    const SourceLine* next = lines_.peekContent(ahead);
    return next != nullptr && formAt(lines_, ahead, false) == Form::Record;
  }

  /// Words that end at a separator were meant for a record, unless it only underlines a heading.
  std::optional<PuzzleEntry> gap() {
    if (std::size_t ahead = 1;
        !preamble_.empty() && lines_.peek()->isSeparator() && !isPasted(formAfterWords(ahead)))
      return read_.record(preamble_.takeLines());
    if (const SourceLine line = lines_.take(); line.isComment() && !inList_)
      preamble_.addComment(line.content());
    return std::nullopt;
  }

  /// Gives the entry the words before it, as its title or as a note. If only words follow it to the end of
  /// the file, it gets those too.
  PuzzleEntry withWords(PuzzleEntry entry, bool headed) {
    preamble_.handTo(entry, lines_.name(), headed);
    std::size_t end = 0;
    if (formAfterWords(end) != Form::Gap) return entry;
    while (lines_.peek() != nullptr) {
      if (formAt(lines_, 0, false) == Form::Words) {
        preamble_.add(lines_.take());
      } else {
        lines_.skip(1);
      }
    }
    if (!preamble_.hasKey()) preamble_.handTo(entry, lines_.name(), false);
    return entry;
  }

  bool isTableRow(const SourceLine& line) const {
    return !line.isBlank() && (!isWrapping(line) || table_->hasNumberedTitle(line));
  }

  std::optional<PuzzleEntry> tableRow() {
    std::optional<PuzzleEntry> entry = read_.row(*table_);
    if (entry) preamble_.handTo(*entry, lines_.name(), false);
    return entry;
  }

  std::optional<PuzzleEntry> startCollection() {
    try {
      collection_ = takeOpenSudoku(lines_);
      return std::nullopt;
    } catch (const PlacedError& error) {
      spoilt_ = true;
      return PuzzleEntry{"", std::nullopt, saidAt(lines_.name(), error.place, error.what())};
    }
  }

  PuzzleEntry game() {
    const OpenSudoku::Game& game = collection_->games[gamesRead_++];
    PuzzleEntry entry = read_.field({game.line}, game.data);
    // The XML around the digits is not kept.
    entry.partlyRead = true;
    if (!collection_->name.empty()) entry.title = fmt::format("{} {}", collection_->name, gamesRead_);
    if (entry.puzzle) {
      entry.puzzle->title = entry.title;
      entry.puzzle->author = collection_->author;
      entry.puzzle->source = collection_->source;
    }
    preamble_.handTo(entry, lines_.name(), false);
    return entry;
  }

  LineSource lines_;
  EntryReader read_;
  ReadOptions options_;
  std::vector<std::string> comments_;
  Preamble preamble_;
  bool anyRead_ = false;
  /// After a line of digits, any line that is no puzzle is an error rather than a heading.
  bool inList_ = false;
  /// Once there is one, the rest of the file is its rows.
  std::optional<Table> table_;
  std::optional<OpenSudoku> collection_;
  std::size_t gamesRead_ = 0;
  /// The rest of the file is part of faulty XML.
  bool spoilt_ = false;
};

PuzzleStream::PuzzleStream(std::istream& input, std::string name, const ReadOptions& options)
    : reader_(std::make_unique<Reader>(input, std::move(name), options)) {}

PuzzleStream::~PuzzleStream() = default;

std::optional<PuzzleEntry> PuzzleStream::next() { return reader_->next(); }

}  // namespace dueldoku
