#include "dueldoku/formats/sudokupad/spelled_clues.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/duel/own_rules.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku::sudokupad {
namespace {

constexpr std::string_view kTiesHeading = "\n\nAlso given:\n";
constexpr std::string_view kShares = " shares its region with ";
constexpr std::string_view kSharesNot = " does not share its region with ";
constexpr std::string_view kOwnRulesHeading =
    "\n\nThis puzzle's own rules follow, each with its equations. r1c2 is the digit in row 1, column 2. "
    "same(...) counts the listed cells that are in the region of the first, and apart(...) those that are "
    "not. "
    "length(...) and total(...) are the number and the sum of the digits from a cell to the next border.\n";

/// Cuts the heading and all that follows it off the rules.
std::string takeAfter(std::string& rules, std::string_view heading) {
  const std::size_t start = rules.find(heading);
  if (start == std::string::npos) return "";
  std::string text = rules.substr(start + heading.size());
  rules.erase(start);
  return text;
}

/// False if the line is about something else.
bool readTies(std::string_view line, const Board& board, Facts& clues) {
  const bool joined = holds(line, kShares);
  const std::string_view verb = joined ? kShares : kSharesNot;
  const std::size_t at = line.find(verb);
  if (at == std::string_view::npos) return false;
  for (const std::string_view other : wordsOf(line.substr(at + verb.size()), " ,."))
    clues.push_back(readFact(fmt::format("{}{}{}", line.substr(0, at), joined ? '~' : '|', other), board));
  return true;
}

Facts readOwnRules(const std::string& text, int size) {
  std::vector<SourceLine> lines{{0, "rules: chaos"}, {0, fmt::format("size: {}", size)}};
  for (const std::string_view line : wordsOf(text, "\n")) {
    if (!trimmed(line).empty()) lines.push_back({std::ssize(lines) - 1, std::string(line)});
  }
  const PuzzleEntry entry = readDuelRecord(lines, "its own rules");
  if (!entry.puzzle) throw InputError(entry.error);
  const Facts& clues = entry.puzzle->clues;
  if (std::ranges::any_of(clues, [](const Fact& clue) { return ownNameOf(clue).empty(); }))
    throw InputError("its own rules are followed by something else");
  return clues;
}

}  // namespace

bool isSpelledOut(const Fact& clue, const Board& board) {
  if (clue.kind == Fact::Kind::Separate) return board.regionsKnown() || !isBorder(clue, board.grid());
  return clue.kind == Fact::Kind::Joined || !ownNameOf(clue).empty();
}

std::string spellOutClues(const Puzzle& puzzle) {
  const Grid& grid = puzzle.board.grid();
  std::map<std::pair<Cell, std::string_view>, std::vector<std::string>> ties;
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind != Fact::Kind::Clue && isSpelledOut(clue, puzzle.board))
      ties[{clue.a, clue.kind == Fact::Kind::Joined ? kShares : kSharesNot}].emplace_back(grid.name(clue.b));
  }
  std::string text;
  for (const auto& [start, others] : ties) {
    text += fmt::format("{}{}{}{}.", text.empty() ? kTiesHeading : "\n", grid.name(start.first), start.second,
                        fmt::join(others, ", "));
  }
  const std::string ownRules = writeOwnRules(puzzle);
  return ownRules.empty() ? text : text.append(kOwnRulesHeading).append(ownRules);
}

Facts takeSpelledClues(std::string& rules, int size) {
  const std::string ownRules = takeAfter(rules, kOwnRulesHeading);
  const std::string ties = takeAfter(rules, kTiesHeading);
  Facts clues = ownRules.empty() ? Facts() : readOwnRules(ownRules, size);
  for (const std::string_view line : wordsOf(ties, "\n")) {
    if (!readTies(line, {Rules::Chaos, size}, clues)) rules.append("\n\n").append(line);
  }
  return clues;
}

}  // namespace dueldoku::sudokupad
