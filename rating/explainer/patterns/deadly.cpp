#include "dueldoku/rating/explainer/patterns/deadly.hpp"

#include <algorithm>

#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"

namespace dueldoku::patterns {
namespace {

void add(Escape escape, DeadlyPattern& pattern) {
  if (!escape.struck.empty()) pattern.escapes.push_back(std::move(escape));
}

Values extrasOf(const DeadlyPattern& pattern, Cell cell) {
  Values digits;
  for (const Candidate extra : pattern.extras) {
    if (extra.cell == cell) digits.add(extra.digit);
  }
  return digits;
}

}  // namespace

Cells DeadlyPattern::extraCells() const {
  Cells found;
  for (const Candidate extra : extras) {
    if (std::find(found.begin(), found.end(), extra.cell) == found.end()) found.push_back(extra.cell);
  }
  return found;
}

Values DeadlyPattern::extraDigits() const {
  Values digits;
  for (const Candidate extra : extras) digits.add(extra.digit);
  return digits;
}

std::vector<int> housesOfExtras(const Pencilmarks& marks, const DeadlyPattern& pattern) {
  std::vector<int> houses;
  for (const int house : marks.housesOf(pattern.extras.front().cell)) {
    const auto inside = [&](Candidate extra) { return marks.liesIn(extra.cell, house); };
    if (std::all_of(pattern.extras.begin(), pattern.extras.end(), inside)) houses.push_back(house);
  }
  return houses;
}

void addOneCellEscape(const Pencilmarks& marks, Difficulty difficulty, DeadlyPattern& pattern) {
  Candidates struck;
  addCandidates(marks, pattern.extras.front().cell, Values::everything() - pattern.extraDigits(), struck);
  add({Escape::Kind::OneCell, difficulty, std::move(struck)}, pattern);
}

void addOneDigitEscape(const Pencilmarks& marks, Difficulty difficulty, DeadlyPattern& pattern) {
  add({Escape::Kind::OneDigit, difficulty,
       marks.seenByAll(pattern.extraCells(), pattern.extras.front().digit)},
      pattern);
}

void addNakedEscapes(const Pencilmarks& marks, int house, int size, Difficulty difficulty,
                     DeadlyPattern& pattern) {
  const std::span<const Cell> cells = marks.cellsOf(house);
  const Values extras = pattern.extraDigits();
  std::array<Values, kLargestSize> others;
  for (int position = 0; position < marks.size(); ++position) {
    if (extrasOf(pattern, cells[position]).empty()) others[position] = marks.candidates(cells[position]);
  }
  const auto visit = [&](Values positions, Values digits) {
    if (digits.size() != size || !extras.within(digits)) return;
    Candidates struck;
    for (const int position : Values::atMost(marks.size() - 1) - positions)
      addCandidates(marks, cells[position], others[position] & digits, struck);
    add({Escape::Kind::NakedSubset, difficulty, std::move(struck), house, digits,
         marks.cellsAt(house, positions)},
        pattern);
  };
  forEachTightChoice(std::span(others).first(marks.size()), size - 1, visit, 1);
}

void addLockedEscape(const Pencilmarks& marks, int house, int digit, Difficulty difficulty,
                     DeadlyPattern& pattern) {
  const Cells cells = pattern.extraCells();
  const auto holds = [&](Cell cell) { return marks.candidates(cell).has(digit); };
  if (marks.places(house, digit).size() != 2 || !std::all_of(cells.begin(), cells.end(), holds)) return;
  Candidates struck;
  for (const Cell cell : cells)
    addCandidates(marks, cell, Values::everything() - extrasOf(pattern, cell).with(digit), struck);
  add({Escape::Kind::LockedDigit, difficulty, std::move(struck), house, {digit}}, pattern);
}

}  // namespace dueldoku::patterns
