#include "dueldoku/engine/state/named_regions.hpp"

namespace dueldoku {
namespace {

CellSet plainlyApartFrom(const View& view, Cell cell) {
  CellSet apart = view.separateFrom(cell);
  for (const int digit : view.fragmentDigits(cell)) apart |= view.fragmentsHolding(digit);
  return apart;
}

void addNames(const View& view, CellSet chosen, CellSet open, std::size_t most, std::vector<CellSet>& found) {
  if (chosen.size() == view.size()) return found.push_back(chosen);
  for (const Cell next : open) {
    open.remove(next);
    const CellSet apart = open & plainlyApartFrom(view, next);
    if (found.size() < most && chosen.size() + 1 + apart.size() >= view.size())
      addNames(view, chosen.with(next), apart, most, found);
  }
}

}  // namespace

std::vector<CellSet> namesOfRegions(const View& view, std::size_t most) {
  std::vector<CellSet> found;
  if (view.board().regionsKnown()) return found;
  CellSet complete;
  CellSet open;
  for (const Cell cell : view.grid().allCells() - view.untouched())
    (view.fragmentSize(cell) == view.size() ? complete : open).add(view.anchor(cell));
  addNames(view, complete, open, most, found);
  return found;
}

}  // namespace dueldoku
