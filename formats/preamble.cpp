#include "dueldoku/formats/preamble.hpp"

#include <fmt/format.h>

#include <utility>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/duel/duel_fields.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

std::string noteOfUnused(const SourceLine& first, std::size_t count, const std::string& fileName) {
  const std::string more = count > 1 ? fmt::format(" and {}", counted(count - 1, "more line")) : "";
  return saidAt(fileName, {first.number},
                fmt::format("left out as no part of a puzzle: {}{}", inQuotes(first.content()), more));
}

}  // namespace

void Preamble::add(SourceLine line) {
  ++count_;
  hasKey_ = hasKey_ || keyedLine(line.content()).kind != KeyKind::Unknown;
  if (bytes_ > kLargestRecord) return;
  bytes_ += line.text.size() + 1;
  lines_.push_back(std::move(line));
}

void Preamble::addComment(std::string_view comment) {
  // "#ARuud" names an author, and "#A note" or "#About" does not.
  if (comment.size() < 3 || comment[2] == ' ') return;
  if (comment[1] == 'A' && !(comment[2] >= 'a' && comment[2] <= 'z')) author_ = comment.substr(2);
  if (comment.starts_with("#Uhttp")) source_ = comment.substr(2);
}

std::vector<SourceLine> Preamble::takeLines() { return std::exchange(*this, {}).lines_; }

void Preamble::handTo(PuzzleEntry& entry, const std::string& fileName, bool headed) {
  constexpr std::size_t kLongestTitle = 80;
  if (lines_.empty() && author_.empty() && source_.empty()) return;
  Preamble old = std::exchange(*this, {});
  std::string title;
  const SourceLine* unused = nullptr;
  for (const SourceLine& line : old.lines_) {
    const KeyedLine keyed = keyedLine(line.content());
    if (keyed.key == "title") title = keyed.value;
    if (keyed.key == "author") old.author_ = keyed.value;
    if (keyed.key == "source") old.source_ = keyed.value;
    if (keyed.kind == KeyKind::Text || lowerCase(line.content()) == "[puzzle]") {
      --old.count_;
    } else if (unused == nullptr) {
      unused = &line;
    }
  }
  if (unused != nullptr && headed && title.empty() && old.count_ == 1 &&
      unused->content().size() <= kLongestTitle) {
    // A spreadsheet fills up a heading's row with empty cells.
    title = unused->content().substr(0, unused->content().find_last_not_of(",;") + 1);
  } else if (unused != nullptr) {
    entry.notes.push_back(noteOfUnused(*unused, old.count_, fileName));
    entry.partlyRead = true;
  }
  if (!title.empty()) entry.title = title;
  if (!entry.puzzle) return;
  if (!title.empty()) entry.puzzle->title = title;
  if (!old.author_.empty()) entry.puzzle->author = old.author_;
  if (!old.source_.empty()) entry.puzzle->source = old.source_;
}

}  // namespace dueldoku
