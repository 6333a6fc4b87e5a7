#include "dueldoku/rating/explainer/patterns/links.hpp"

namespace dueldoku::patterns {

Difficulty surchargeForNodes(int nodes) {
  // One for each of 4, 6, 8, 12, 16, 24, 32 and so on that the nodes between the ends exceed.
  Difficulty added = 0;
  for (int limit = 4; nodes - 2 > limit; ++added) limit += added % 2 == 0 ? limit / 2 : limit / 3;
  return added;
}

Links::Links(const Pencilmarks& marks) : marks_(marks) {
  firstOfCell_.reserve(marks.cellCount());
  candidates_.reserve(4 * static_cast<std::size_t>(marks.emptyCells()));
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
    firstOfCell_.push_back(count());
    addCandidates(marks, cell, Values::everything(), candidates_);
  }
  units_.resize(count());
  strong_.resize(count());
  members_.reserve(4 * candidates_.size());
  unitStarts_.reserve(4 * marks.cellCount() + 1);
  houses_.reserve(unitStarts_.capacity());
  tallies_.reserve(unitStarts_.capacity());
  for (int index = 0; index < count(); ++index) {
    members_.push_back(index);
    if (index + 1 == count() || at(index + 1).cell != at(index).cell) addUnit(kCellUnit, kNoHouse);
  }
  for (int house = 0; house < marks.houseCount(); ++house) {
    for (int digit = 1; digit <= marks.size(); ++digit) {
      if (marks.places(house, digit).empty()) continue;
      for (const int position : marks.places(house, digit))
        members_.push_back(indexOf({marks.cellsOf(house)[position], digit}));
      addUnit(1 + marks.kindOf(house), house);
    }
  }
  addWeakLinks();
}

void Links::addWeakLinks() {
  std::size_t most = 1;
  for (int unit = 0; unit < unitCount(); ++unit) most += membersOf(unit).size() * membersOf(unit).size();
  weak_.resize(most);
  weakStarts_.resize(count() + 1);
  inHouses_.resize(count());
  int links = 0;
  for (int index = 0; index < count(); ++index) {
    const int region = unitsOf(index)[1 + kRegion];
    for (int slot = 0; slot < 4; ++slot) {
      // Written first and counted if wanted, since a branch here is mispredicted half the time.
      for (const int other : membersOf(unitsOf(index)[slot])) {
        weak_[links] = other;
        links +=
            static_cast<int>(slot <= 1 + kRegion ? other != index : unitsOf(other)[1 + kRegion] != region);
      }
      if (slot == kCellUnit) inHouses_[index] = links;
    }
    weakStarts_[index + 1] = links;
  }
}

int Links::indexOf(Candidate candidate) const {
  return firstOfCell_[candidate.cell] +
         (marks_.candidates(candidate.cell) & Values::atMost(candidate.digit - 1)).size();
}

void Links::addUnit(int slot, int house) {
  const std::span<const int> members = std::span(members_).subspan(unitStarts_.back());
  const bool linked = members.size() == 2 && (house == kNoHouse || marks_.complete(house));
  int& tally = tallies_.emplace_back();
  for (const int member : members) {
    tally += kOneMember + member;
    units_[member][slot] = unitCount();
    strong_[member][slot] = linked ? members.front() + members.back() - member : -1;
  }
  unitStarts_.push_back(static_cast<int>(members_.size()));
  houses_.push_back(house);
}

}  // namespace dueldoku::patterns
