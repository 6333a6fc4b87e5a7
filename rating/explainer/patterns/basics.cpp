#include "dueldoku/rating/explainer/patterns/basics.hpp"

#include <algorithm>

#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"

namespace dueldoku::patterns {
namespace {

using Sets = std::array<Values, kLargestSize + 1>;

template <class Visit>
void forEachCompleteHouse(const Pencilmarks& marks, std::initializer_list<int> kinds, const Visit& visit) {
  for (const int kind : kinds) {
    for (int house = marks.firstHouse(kind); house < marks.firstHouse(kind) + marks.houseCount(kind);
         ++house) {
      if (marks.complete(house)) visit(house);
    }
  }
}

/// A set with one member is a single, and no part of a larger pattern.
Values unlessSingle(Values set) { return set.single() ? Values{} : set; }

Values changedDigits(const Pencilmarks& marks, Moment since) {
  Values changed;
  for (int digit = 1; digit <= marks.size(); ++digit) {
    if (marks.digitChanged(digit, since)) changed.add(digit);
  }
  return changed;
}

void lockInto(const Pencilmarks& marks, int source, int targetKind, Values digits, Confinements& found) {
  const std::span<const Cell> cells = marks.cellsOf(source);
  for (const int digit : digits) {
    const Values places = unlessSingle(marks.places(source, digit));
    if (places.empty()) continue;
    const int target = marks.housesOf(cells[places.min()])[targetKind];
    const auto inTarget = [&](int position) { return marks.housesOf(cells[position])[targetKind] == target; };
    if (!inTarget(places.max()) || !std::all_of(places.begin(), places.end(), inTarget)) continue;
    if (marks.places(target, digit).size() == places.size()) continue;
    Confinement& locked = found.emplace_back(Confinement{{source}, {}, {digit}});
    for (int position = 0; position < marks.size(); ++position) {
      if (inTarget(position)) locked.positions.add(position);
    }
    for (const Cell cell : marks.cellsOf(target)) {
      if (!marks.liesIn(cell, source)) addCandidates(marks, cell, {digit}, locked.struck);
    }
  }
}

/// Keeps the pattern if it strikes anything.
void keep(Confinements& found, Candidates struck, std::span<const int> houses, Values positions,
          Values digits, bool naked = false) {
  if (!struck.empty())
    found.push_back({{houses.begin(), houses.end()}, positions, digits, naked, std::move(struck)});
}

}  // namespace

Confinements lockedCandidates(const Pencilmarks& marks, bool pointing, Moment since) {
  Confinements found;
  const Values digits = changedDigits(marks, since);
  for (const int line : {kColumn, kRow}) {
    forEachCompleteHouse(marks, {pointing ? kRegion : line}, [&](int house) {
      lockInto(marks, house, pointing ? line : kRegion, digits, found);
    });
  }
  return found;
}

Confinements nakedSubsets(const Pencilmarks& marks, int size, Moment since) {
  Confinements found;
  Sets sets;
  forEachCompleteHouse(marks, {kRegion, kColumn, kRow}, [&](int house) {
    if (!marks.houseChanged(house, since)) return;
    const std::span<const Cell> cells = marks.cellsOf(house);
    const Values open = marks.openPlaces(house);
    // In fewer cells, the others are a smaller hidden subset.
    if (open.size() < 2 * size) return;
    for (int position = 0; position < marks.size(); ++position)
      sets[position] = unlessSingle(marks.candidates(cells[position]));
    forEachTightChoice(std::span(sets).first(marks.size()), size, [&](Values positions, Values digits) {
      Candidates struck;
      for (const int position : open - positions) addCandidates(marks, cells[position], digits, struck);
      keep(found, std::move(struck), {&house, 1}, positions, digits, true);
    });
  });
  return found;
}

Confinements hiddenSubsets(const Pencilmarks& marks, int size, Moment since) {
  Confinements found;
  Sets sets;
  forEachCompleteHouse(marks, {kRegion, kColumn, kRow}, [&](int house) {
    if (!marks.houseChanged(house, since) || marks.openPlaces(house).size() <= size) return;
    for (int digit = 1; digit <= marks.size(); ++digit)
      sets[digit] = unlessSingle(marks.places(house, digit));
    forEachTightChoice(std::span(sets).first(marks.size() + 1), size, [&](Values digits, Values positions) {
      Candidates struck;
      for (const int position : positions)
        addCandidates(marks, marks.cellsOf(house)[position], Values::everything() - digits, struck);
      keep(found, std::move(struck), {&house, 1}, positions, digits);
    });
  });
  return found;
}

Confinements fishes(const Pencilmarks& marks, int size, Moment since) {
  Confinements found;
  Sets sets;
  for (const int first : {marks.firstHouse(kColumn), marks.firstHouse(kRow)}) {
    for (const int digit : changedDigits(marks, since)) {
      for (int line = 0; line < marks.size(); ++line)
        sets[line] = unlessSingle(marks.places(first + line, digit));
      forEachTightChoice(std::span(sets).first(marks.size()), size, [&](Values lines, Values crosses) {
        Candidates struck;
        for (const int line : Values::atMost(marks.size() - 1) - lines) {
          for (const int cross : crosses& marks.places(first + line, digit))
            struck.push_back({marks.cellsOf(first + line)[cross], digit});
        }
        if (!struck.empty()) keep(found, std::move(struck), lines.shifted(first).list(), crosses, {digit});
      });
    }
  }
  return found;
}

std::vector<ExposedSingle> singlesByLocking(const Pencilmarks& marks, bool pointing, Moment since) {
  std::vector<ExposedSingle> found;
  for (const Confinement& locked : lockedCandidates(marks, pointing, since)) {
    const int kind = marks.kindOf(locked.houses.front());
    for (const Candidate first : locked.struck) {
      const int house = marks.housesOf(first.cell)[kind];
      Values left = marks.places(house, first.digit);
      for (const Candidate each : locked.struck) {
        if (marks.liesIn(each.cell, house)) left.remove(marks.positionIn(kind, each.cell));
      }
      if (left.single() && marks.complete(house))
        found.push_back({locked, house, {marks.cellsOf(house)[left.min()], first.digit}});
    }
  }
  return found;
}

std::vector<ExposedSingle> singlesByHiddenSubset(const Pencilmarks& marks, int size, Moment since) {
  std::vector<ExposedSingle> found;
  for (const Confinement& subset : hiddenSubsets(marks, size, since)) {
    const int house = subset.houses.front();
    for (const int digit : Values::between(1, marks.size()) - subset.digits) {
      const Values left = unlessSingle(marks.places(house, digit)) - subset.positions;
      if (left.single()) found.push_back({subset, house, {marks.cellsOf(house)[left.min()], digit}});
    }
  }
  return found;
}

}  // namespace dueldoku::patterns
