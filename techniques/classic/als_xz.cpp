// ALS-XZ. An almost locked set is k cells of a house with k + 1 candidates, so it lacks exactly one of them.
// If two sets cannot both hold X, one of them holds all its other digits. So for any other digit Z that they
// share, a cell that sees all their Zs lacks it. If there are two such Xs, each set takes one and holds all
// the rest.
#include <algorithm>

#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

struct AlmostLocked {
  CellSet cells;
  Values digits;
  std::array<CellSet, kLargestChaosSize + 1> places{};
  /// For each digit, its candidates that see all those places.
  std::array<CellSet, kLargestChaosSize + 1> watchers{};
};

AlmostLocked setOf(const View& view, CellSet cells, Values digits) {
  AlmostLocked set{cells, digits};
  for (const int digit : digits) {
    set.places.at(digit) = view.placesOf(digit) & cells;
    set.watchers.at(digit) = (view.placesOf(digit) - cells) & view.seeingAll(set.places.at(digit));
  }
  return set;
}

/// The smaller first.
std::vector<AlmostLocked> setsIn(const View& view, const Pencilmarks& marks) {
  std::vector<AlmostLocked> sets;
  std::array<Values, kLargestChaosSize> candidates;
  for (int size = 1; size < view.size(); ++size) {
    for (int house = 0; house < marks.houseCount(); ++house) {
      const std::span<const Cell> cells = marks.cellsOf(house);
      if (cells.size() > candidates.size()) continue;
      std::transform(cells.begin(), cells.end(), candidates.begin(),
                     [&](Cell cell) { return marks.candidates(cell); });
      const auto add = [&](Values positions, Values digits) {
        const CellSet members = CellSet::of(marks.cellsAt(house, positions));
        const auto same = [&](const AlmostLocked& set) { return set.cells == members; };
        if (digits.size() > size && std::none_of(sets.begin(), sets.end(), same))
          sets.push_back(setOf(view, members, digits));
      };
      patterns::forEachTightChoice(std::span(candidates).first(cells.size()), size, add, 1);
    }
  }
  return sets;
}

Explanation* offerSets(const Pencilmarks& marks, const AlmostLocked& a, const AlmostLocked& b, Values links,
                       const Candidates& struck, Findings& findings) {
  Explanation* why =
      findings.offer(striking(struck), {.extra = std::max(0, a.cells.size() + b.cells.size() - 4)});
  if (why == nullptr) return nullptr;
  for (const AlmostLocked* set : {&a, &b}) {
    for (const Cell cell : set->cells) {
      why->cite(Fact::digitNot(cell, why->view().grid().digits() - marks.candidates(cell)));
      for (const Cell other : set->cells) citeSight(*why, cell, other);
    }
    why->show(set == &a ? Mark::Role::Run : Mark::Role::OtherRun, set->cells);
    for (const Candidate each : struck) {
      if (!why->narrows(each.cell) || !set->watchers.at(each.digit).has(each.cell)) continue;
      for (const Cell cell : set->places.at(each.digit)) citeSight(*why, cell, each.cell);
    }
  }
  for (const int link : links) {
    for (const Cell from : a.places.at(link)) {
      for (const Cell to : b.places.at(link)) citeSight(*why, from, to);
    }
    showLink(*why, {a.places.at(link).min(), link}, {b.places.at(link).min(), link}, false);
  }
  return why;
}

Phrase saySets(const AlmostLocked& a, const AlmostLocked& b) {
  Phrase sets{Phrase::Kind::Clauses};
  for (const AlmostLocked* set : {&a, &b})
    sets.add(say::message("als.set")
                 .with("cells", say::allCells(set->cells))
                 .with("digits", say::allValues(set->digits)));
  return sets;
}

/// `offered` holds, for each digit, the cells that an earlier pair strikes it from.
void pairUp(const Pencilmarks& marks, const AlmostLocked& a, const AlmostLocked& b,
            std::array<CellSet, kLargestChaosSize + 1>& offered, Findings& findings) {
  const Values shared = a.digits & b.digits;
  Values links;
  for (const int digit : shared) {
    if (b.places.at(digit).within(a.watchers.at(digit))) links.add(digit);
  }
  const auto strike = [&](CellSet cells, int digit, Candidates& struck) {
    for (const Cell cell : cells) struck.push_back({cell, digit});
    return !cells.within(std::exchange(offered.at(digit), offered.at(digit) | cells));
  };
  Candidates struck;
  bool fresh = false;
  for (const int digit :
       links.size() == 2 ? a.digits | b.digits : (links.single() ? shared - links : Values{})) {
    const CellSet both = a.watchers.at(digit) & b.watchers.at(digit);
    const bool locked = links.size() == 2 && !links.has(digit);
    fresh = strike(locked ? a.watchers.at(digit) | b.watchers.at(digit) : both, digit, struck) || fresh;
  }
  Explanation* why = fresh ? offerSets(marks, a, b, links, struck, findings) : nullptr;
  if (why == nullptr) return;
  why->say(say::message(links.single() ? "als-xz" : "als-xz.double")
               .with("sets", saySets(a, b))
               .with("digits", say::anyValue(links)));
}

void examineAlsXz(const View& view, int /*site*/, Findings& findings) {
  const Pencilmarks marks(view);
  const std::vector<AlmostLocked> sets = setsIn(view, marks);
  std::array<CellSet, kLargestChaosSize + 1> offered;
  for (auto larger = sets.begin(); larger != sets.end(); ++larger) {
    for (auto smaller = sets.begin(); smaller != larger; ++smaller) {
      if ((smaller->digits & larger->digits).size() >= 2) pairUp(marks, *smaller, *larger, offered, findings);
    }
  }
}

}  // namespace

Technique alsXz() { return {"als-xz", 72, Sites::Grid, Needs::SmallGrid, examineAlsXz}; }

}  // namespace dueldoku::techniques
