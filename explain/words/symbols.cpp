#include "dueldoku/explain/words/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

constexpr std::array<std::string_view, 9> kShapes{"●", "▲", "■", "★", "♥", "♣", "♠", "▼", "☾"};
/// In bytes: one character, with room for a modifier.
constexpr std::size_t kLongestSymbol = 8;

std::vector<std::string> namedSet(const std::string& name, int size) {
  std::vector<std::string> symbols;
  if (name == "letters") {
    for (int index = 0; index < size; ++index) symbols.emplace_back(1, static_cast<char>('A' + index));
    return symbols;
  }
  if (name != "colours" && name != "shapes")
    throw InputError(unknownName("symbols", name, {"letters", "colours", "shapes"}));
  const auto& set = name == "shapes" ? kShapes : kColourSymbols;
  if (size > static_cast<int>(set.size()))
    throw InputError(fmt::format("there are only {} {}", set.size(), name));
  return {set.begin(), set.begin() + size};
}

/// Symbols have no order, so a range of them is listed.
Phrase listed(int low, int high, std::string name) {
  Phrase list = say::anyOf();
  for (int digit = low; digit <= high; ++digit) list.add(say::number(digit));
  list.name = std::move(name);
  return list;
}

void replace(Phrase& phrase, const std::vector<std::string>& symbols, bool digits) {
  // These values count cells.
  if (phrase.key.starts_with("fact.length.")) return;
  digits =
      digits || phrase.name.ends_with("digit") || phrase.name.ends_with("digits") || phrase.name == "values";
  if (digits && phrase.key == "range")
    phrase = listed(phrase.parts.front().value, phrase.parts.back().value, phrase.name);
  if (const bool least = phrase.key == "fact.digit.at-least"; least || phrase.key == "fact.digit.at-most") {
    Phrase& values = phrase.parts.front();
    const int bound = values.parts.empty() ? values.value : values.parts.front().value;
    values = listed(least ? bound : 1, least ? static_cast<int>(symbols.size()) : bound, values.name);
    phrase.key = "fact.digit.is";
  }
  if (digits && phrase.kind == Phrase::Kind::Number) {
    phrase.kind = Phrase::Kind::Text;
    phrase.key = symbols.at(phrase.value - 1);
  }
  for (Phrase& part : phrase.parts) replace(part, symbols, digits);
}

}  // namespace

std::vector<std::string> symbolsFor(const std::vector<std::string>& choice, const Puzzle& puzzle) {
  const auto counts = [](const Fact& clue) {
    return clue.kind == Fact::Kind::Sum || clue.kind == Fact::Kind::RunTotal || clue.kind == Fact::Kind::Clue;
  };
  if (puzzle.board.hasDuels() || std::any_of(puzzle.clues.begin(), puzzle.clues.end(), counts))
    throw InputError("symbols cannot stand for digits that a clue adds up or counts with");
  const int size = puzzle.board.size;
  std::vector<std::string> symbols = choice.size() == 1 ? namedSet(choice.front(), size) : choice;
  if (static_cast<int>(std::set(symbols.begin(), symbols.end()).size()) != size ||
      static_cast<int>(symbols.size()) != size)
    throw InputError(fmt::format("a {0}x{0} grid needs {0} different symbols", size));
  for (const std::string& symbol : symbols) {
    if (trimmed(symbol).empty() || symbol.size() > kLongestSymbol || printable(symbol) != symbol)
      throw InputError(fmt::format("{} is no short, visible symbol", inQuotes(symbol)));
  }
  return symbols;
}

std::string symbolOf(int digit, const Looks& looks) {
  return looks.symbols.empty() ? std::string(1, digitSymbol(digit)) : looks.symbols.at(digit - 1);
}

Phrase inSymbols(Phrase phrase, const std::vector<std::string>& symbols) {
  replace(phrase, symbols, false);
  return phrase;
}

}  // namespace dueldoku
