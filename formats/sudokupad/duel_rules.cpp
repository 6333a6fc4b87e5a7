#include "dueldoku/formats/sudokupad/duel_rules.hpp"

#include <algorithm>

namespace dueldoku::sudokupad {
namespace {

constexpr std::string_view kWinning = "win wins winner* winning won gewinn* sieg*";
constexpr std::string_view kLosing = "lose loses loser* losing lost verlier*";
constexpr std::string_view kLarger = "larger higher greater bigger größer* höher*";
constexpr std::string_view kSmaller = "smaller lower lesser kleiner* niedriger*";

/// Where the first of these words stands, or else the number of words.
std::size_t firstOf(const Sentence& sentence, std::string_view any) {
  const Vocabulary vocabulary(any);
  return std::ranges::find_if(sentence.words, [&](const std::string& word) { return vocabulary.has(word); }) -
         sentence.words.begin();
}

/// In "the larger sum wins and the smaller loses", the first comparison goes with the first outcome.
bool changesWinner(const Sentence& sentence) {
  if (!sentence.says(kWinning) && !sentence.says(kLosing)) return false;
  if (!sentence.says("sum sums total totals summe* ziffernsumme*"))
    return sentence.says("longer shorter more fewer länger* kürzer*") &&
           sentence.says("wins loses gewinnt verliert");
  if (sentence.says("score* corner gesamtpunkt* ecke")) return false;
  const std::size_t larger = firstOf(sentence, kLarger);
  const std::size_t smaller = firstOf(sentence, kSmaller);
  return larger != smaller &&
         (larger < smaller) != (firstOf(sentence, kWinning) < firstOf(sentence, kLosing));
}

/// The arrow points at the first side that is named after it, unless that is where it points from.
bool changesArrow(const Sentence& sentence) {
  const std::size_t arrow = firstOf(sentence, "arrow* pfeil*");
  const std::size_t pointing = firstOf(sentence, "point points pointing zeigt zeigen");
  const auto start = sentence.words.begin() + static_cast<std::ptrdiff_t>(std::max(arrow, pointing));
  const Sentence rest{"", {start, sentence.words.end()}};
  const std::size_t winner = std::min(firstOf(rest, kWinning), firstOf(rest, kLarger));
  const std::size_t loser = std::min(firstOf(rest, kLosing), firstOf(rest, kSmaller));
  return winner != loser && (winner < loser) != (firstOf(rest, "from vom von") < std::min(winner, loser));
}

bool changesPoints(const Sentence& sentence) {
  const auto pair = [&](std::string_view first, std::string_view second) {
    return std::ranges::adjacent_find(sentence.words, [&](const std::string& a, const std::string& b) {
             return Vocabulary(first).has(a) && Vocabulary(second).has(b);
           }) != sentence.words.end();
  };
  constexpr std::string_view kRun = "run sequence";
  return sentence.says("cells length") && pair("winning winner's", kRun) && !pair("losing loser's", kRun);
}

bool changesDiamond(const Sentence& sentence) {
  return sentence.says("diamond* raute*") && (sentence.says(kWinning) || sentence.says(kLosing)) &&
         !sentence.says("arrow* pfeil* tie ties tied draw* equal same no neither unentschieden gleich*");
}

}  // namespace

bool changesDuels(const Sentence& sentence) {
  return changesWinner(sentence) || changesArrow(sentence) || changesPoints(sentence) ||
         changesDiamond(sentence);
}

}  // namespace dueldoku::sudokupad
