#include "dueldoku/formats/duel/own_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kLongestSentence = 1000;

/// What a fact such as "equation(Name,...)" has after the name, with spaces for the commas between words.
std::string typedForm(const std::string& fact) {
  const std::size_t start = fact.find(',') + 1;
  std::string text = fact.substr(start, fact.size() - start - 1);
  int depth = 0;
  for (char& each : text) {
    if (isOneOf(each, "()")) depth += each == '(' ? 1 : -1;
    if (each == ',' && depth == 0) each = ' ';
  }
  return text;
}

}  // namespace

Facts readOwnRule(const Field& field, const Board& board, std::size_t most) {
  const std::string_view head = field.lines.front().text;
  const std::size_t colon = std::min(head.find(':'), head.size());
  std::string name = printable(trimmed(head.substr(0, colon)));
  const std::string sentence = printable(trimmed(head.substr(std::min(colon + 1, head.size()))));
  if (name.empty() || field.lines.size() == 1) {
    throw PlacedError(
        field.keyPlace,
        fmt::format("write \"{0}: Name: its sentence\", then each {0} on a line of its own", field.key));
  }
  if (holdsAnyOf(name, ",()"))
    throw PlacedError(field.place(), "a rule's name has no comma or bracket; a colon ends it");
  if (sentence.size() > kLongestSentence)
    throw PlacedError(field.place(),
                      fmt::format("the sentence is longer than the limit of {} bytes", kLongestSentence));
  std::replace(name.begin(), name.end(), ' ', '_');
  Facts clues;
  for (const Excerpt& line : std::span(field.lines).subspan(1)) {
    // Within brackets, the line is one fact however it is spaced.
    const std::array parts{Excerpt{line.place, "("}, line, Excerpt{line.place, ")"}};
    std::string text;
    for (const TypedFact& part : splitFacts(parts, most - clues.size()))
      text += (text.empty() ? "" : ",") + part.text;
    clues.push_back(readAt(line.place, [&] {
      return withSentence(readFact(fmt::format("{}({},{}", field.key, name, text.substr(1)), board),
                          sentence);
    }));
  }
  return clues;
}

std::string writeOwnRules(const Puzzle& puzzle) {
  std::string text;
  std::string lastHead;
  for (const Fact& clue : puzzle.clues) {
    if (ownNameOf(clue).empty()) continue;
    const std::string sentence = sentenceOf(clue);
    std::string head =
        fmt::format("{}: {}{}{}\n", keyOf(clue), ownNameOf(clue), sentence.empty() ? "" : ": ", sentence);
    if (head != lastHead) text += head;
    lastHead = std::move(head);
    text += fmt::format("  {}\n", typedForm(writeFact(clue, puzzle.board.grid())));
  }
  return text;
}

}  // namespace dueldoku
