#include "dueldoku/formats/puzzle_stream.hpp"

#include <fmt/core.h>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel_file.hpp"
#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

class PuzzleStream::Reader {
 public:
  Reader(std::istream& input, std::string name) : lines_(input, std::move(name)) {}

  std::optional<PuzzleEntry> next() {
    const SourceLine* line = nullptr;
    while ((line = lines_.peek()) != nullptr && (line->isBlank() || line->isComment() || line->isSeparator()))
      lines_.take();
    if (line == nullptr && !list_) throw InputError(fmt::format("{}: it holds no puzzle", lines_.name()));
    if (line == nullptr) return std::nullopt;
    if (!list_) list_ = isList();
    return *list_ ? digitLine() : record();
  }

 private:
  bool isList() {
    constexpr std::size_t kLookAhead = 100;
    if (lines_.peek()->fault == SourceLine::Fault::Binary)
      throw InputError(lines_.name() + ": it holds a NUL byte, so it is binary data, not text");
    for (std::size_t ahead = 0; ahead < kLookAhead && lines_.peek(ahead) != nullptr; ++ahead) {
      const std::string_view text = lines_.peek(ahead)->content();
      if (readDigitLine(text)) return true;
      if (ahead == 0 && text.find(':') != std::string_view::npos) break;
    }
    return false;
  }

  PuzzleEntry digitLine() {
    const SourceLine line = lines_.take();
    PuzzleEntry entry{fmt::format("line {}", line.number), readDigitLine(line.content())};
    if (entry.puzzle) {
      entry.puzzle->title = entry.title;
    } else {
      entry.error = fmt::format("{}:{}: {} is not a full line of digits and blanks", lines_.name(),
                                line.number, inQuotes(line.content()));
    }
    return entry;
  }

  PuzzleEntry record() {
    std::vector<SourceLine> record;
    while (lines_.peek() != nullptr && !lines_.peek()->isSeparator()) {
      SourceLine line = lines_.take();
      if (!line.isBlank() && !line.isComment()) record.push_back(std::move(line));
    }
    return readDuelRecord(record, lines_.name());
  }

  LineSource lines_;
  /// Whether it is lines of digits, once that is known.
  std::optional<bool> list_;
};

PuzzleStream::PuzzleStream(std::istream& input, std::string name, ReadOptions /*options*/)
    : reader_(std::make_unique<Reader>(input, std::move(name))) {}

PuzzleStream::~PuzzleStream() = default;

std::optional<PuzzleEntry> PuzzleStream::next() { return reader_->next(); }

}  // namespace dueldoku
