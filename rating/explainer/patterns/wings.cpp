#include "dueldoku/rating/explainer/patterns/wings.hpp"

namespace dueldoku::patterns {
namespace {

void addWingsAt(const Pencilmarks& marks, Cell pivot, const Cells& pincers, std::vector<Wing>& found) {
  const Values own = marks.candidates(pivot);
  for (auto first = pincers.begin(); first != pincers.end(); ++first) {
    for (auto second = first + 1; second != pincers.end(); ++second) {
      const Values shared = marks.candidates(*first) & marks.candidates(*second);
      if (!shared.single() || (marks.candidates(*first) | marks.candidates(*second)) != (own | shared))
        continue;
      const std::array holders{*first, *second, pivot};
      Candidates struck = marks.seenByAll(std::span(holders).first(own.size()), shared.min());
      if (!struck.empty()) found.push_back({pivot, {*first, *second}, shared.min(), std::move(struck)});
    }
  }
}

}  // namespace

std::vector<Wing> wings(const Pencilmarks& marks, int pivotSize) {
  Cells pairs;
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
    if (marks.candidates(cell).size() == 2) pairs.push_back(cell);
  }
  std::vector<Wing> found;
  Cells pincers;
  for (Cell pivot = 0; pivot < marks.cellCount(); ++pivot) {
    if (marks.candidates(pivot).size() != pivotSize) continue;
    pincers.clear();
    for (const Cell cell : pairs) {
      const Values foreign = marks.candidates(cell) - marks.candidates(pivot);
      if ((pivotSize == 2 ? foreign.single() : foreign.empty()) && marks.sees(pivot, cell))
        pincers.push_back(cell);
    }
    addWingsAt(marks, pivot, pincers, found);
  }
  return found;
}

}  // namespace dueldoku::patterns
