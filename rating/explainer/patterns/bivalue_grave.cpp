// If every empty cell has two candidates, and every candidate two places in each of its houses, then taking
// the other candidate everywhere turns one solution into another.
#include <algorithm>

#include "dueldoku/rating/explainer/patterns/deadly.hpp"

namespace dueldoku::patterns {
namespace {

constexpr Difficulty kGrave = 56;
constexpr int kLargestBesideGrave = 6;

/// Where a digit has not two places in a house, and just one of them has a candidate too many, that is it.
std::optional<Candidates> graveExtras(const Pencilmarks& marks) {
  Candidates extras;
  for (int house = 0; house < marks.houseCount(); ++house) {
    for (int digit = 1; digit <= marks.size(); ++digit) {
      Values places = marks.places(house, digit);
      if (places.empty() || places.size() == 2) continue;
      for (const int position : places) {
        if (marks.candidates(marks.cellsOf(house)[position]).size() < 3) places.remove(position);
      }
      if (places.empty()) return std::nullopt;
      const Candidate extra{marks.cellsOf(house)[places.min()], digit};
      if (places.single() && std::find(extras.begin(), extras.end(), extra) == extras.end())
        extras.push_back(extra);
    }
  }
  return extras;
}

/// Extras of one digit can hide each other in every house. Any cell that still has too many must have that
/// digit.
Candidates withHiddenExtras(const Pencilmarks& marks, Candidates extras) {
  const auto otherDigit = [&](Candidate extra) { return extra.digit != extras.front().digit; };
  if (extras.empty() || std::any_of(extras.begin(), extras.end(), otherDigit)) return extras;
  const int digit = extras.front().digit;
  extras.clear();
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
    if (marks.candidates(cell).size() > 2) addCandidates(marks, cell, {digit}, extras);
  }
  return extras;
}

bool isGraveWithout(Pencilmarks marks, const Candidates& extras) {
  for (const Candidate extra : extras) marks.strike(extra);
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
    if (marks.digit(cell) == 0 && marks.candidates(cell).size() != 2) return false;
    for (const int digit : marks.candidates(cell)) {
      for (const int house : marks.housesOf(cell)) {
        if (marks.places(house, digit).size() != 2) return false;
      }
    }
  }
  return true;
}

}  // namespace

std::optional<DeadlyPattern> bivalueGrave(const Pencilmarks& marks) {
  std::optional<Candidates> extras = graveExtras(marks);
  if (extras) extras = withHiddenExtras(marks, std::move(*extras));
  if (!extras || extras->empty() || !isGraveWithout(marks, *extras)) return std::nullopt;
  DeadlyPattern grave{{}, std::move(*extras)};
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
    if (marks.digit(cell) == 0) grave.cells.push_back(cell);
  }
  const Cells cells = grave.extraCells();
  if (cells.size() == 1) {
    addOneCellEscape(marks, kGrave, grave);
    return grave;
  }
  if (grave.extraDigits().single()) addOneDigitEscape(marks, kGrave + 1, grave);
  const std::vector<int> houses = housesOfExtras(marks, grave);
  const Values common =
      (marks.candidates(cells.front()) & marks.candidates(cells.back())) - grave.extraDigits();
  if (cells.size() == 2 && common.single() && !houses.empty())
    addLockedEscape(marks, houses.front(), common.min(), kGrave + 1, grave);
  for (int size = 2; size <= kLargestBesideGrave && !grave.extraDigits().single(); ++size) {
    for (const int house : houses) addNakedEscapes(marks, house, size, kGrave + size, grave);
  }
  return grave;
}

}  // namespace dueldoku::patterns
