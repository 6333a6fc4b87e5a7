#include "dueldoku/app/commands/losses.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_stream.hpp"
#include "dueldoku/formats/text_decoder.hpp"

namespace dueldoku::app {
namespace {

std::set<std::string> spelt(const Facts& facts, const Board& board) {
  std::set<std::string> words;
  for (const Fact& fact : facts) words.insert(writeFact(fact, board.grid()));
  return words;
}

/// The reader names a puzzle without a title after its line, and that name is nobody's work.
bool isLineNumber(std::string_view title) {
  constexpr std::string_view kStart = "line ";
  return title.starts_with(kStart) && holdsOnly(title.substr(kStart.size()), "0123456789 ()");
}

std::string_view partMissing(const Puzzle& old, const Puzzle& fresh) {
  const auto lost = [](const auto& before, const auto& after) { return !before.empty() && before != after; };
  if (old.board.size != fresh.board.size || old.board.regions != fresh.board.regions) return "the grid";
  if (spelt(old.clues, old.board) != spelt(fresh.clues, fresh.board)) return "the clues";
  if (spelt(old.marks, old.board) != spelt(fresh.marks, fresh.board)) return "the marks";
  if (!isLineNumber(old.title) && lost(printable(trimmed(old.title)), printable(trimmed(fresh.title))))
    return "the title";
  if (lost(old.author, fresh.author)) return "the author";
  if (lost(old.source, fresh.source)) return "the source";
  if (lost(old.statedDigits, fresh.statedDigits) ||
      lost(inReadingOrder(old.statedRegions), inReadingOrder(fresh.statedRegions)))
    return "the solution";
  return {};
}

}  // namespace

std::string lossOfPuzzles(const std::string& old, const std::string& fresh, const ReadOptions& options) {
  const std::unique_ptr<std::istream> oldFile = openFile(old);
  const std::unique_ptr<std::istream> freshFile = openFile(fresh);
  PuzzleStream before(*oldFile, old, options);
  PuzzleStream after(*freshFile, fresh);
  std::size_t number = 0;
  while (const std::optional<PuzzleEntry> entry = before.next()) {
    ++number;
    const std::optional<PuzzleEntry> copy = after.next();
    if (!entry->puzzle || !copy || !copy->puzzle) return fmt::format("puzzle {}", number);
    if (entry->partlyRead) return fmt::format("text that stands with puzzle {} but is no part of it", number);
    if (const std::string_view part = partMissing(*entry->puzzle, *copy->puzzle); !part.empty())
      return fmt::format("{} of puzzle {}", part, number);
  }
  return {};
}

std::string lossOfWalkthroughs(const std::string& old, const std::string& fresh) {
  std::istringstream before(decodeText(readFile(old), old));
  std::istringstream after(readFile(fresh));
  for (std::size_t number = 1; !(before >> std::ws).eof(); ++number) {
    nlohmann::json walk;
    nlohmann::json copy;
    try {
      before >> walk;
      after >> copy;
    } catch (const nlohmann::json::exception&) {
      return fmt::format("walkthrough {}", number);
    }
    for (const nlohmann::json& change : nlohmann::json::diff(walk, copy)) {
      if (change.at("op") != "add")
        return fmt::format("{} of walkthrough {}", inQuotes(change.at("path").get<std::string>()), number);
    }
  }
  return {};
}

}  // namespace dueldoku::app
