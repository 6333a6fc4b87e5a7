#include "dueldoku/techniques/regions/pockets.hpp"

#include <algorithm>

namespace dueldoku::techniques {

CellSet areaBehind(const View& view, CellSet doors, Cell start) {
  CellSet area;
  for (CellSet next = view.fragment(start); !next.empty();) {
    area |= next;
    if (area.size() >= view.size()) break;
    CellSet beyond = view.grid().around(next & view.untouched());
    for (const Cell cell : next - view.untouched()) beyond |= view.touching(cell) - view.separateFrom(cell);
    next = fragmentsOf(view, beyond - area - doors);
  }
  return area;
}

CellSet pocketsBehind(const View& view, CellSet doors, CellSet& seen) {
  CellSet rest;
  for (const Cell door : anchorsOf(view, doors))
    rest |= view.touching(door) - view.separateFrom(door) - doors;
  CellSet pockets;
  while (!rest.empty()) {
    const CellSet area = areaBehind(view, doors, rest.min());
    rest -= area;
    seen |= area;
    if (area.size() < view.size()) pockets |= area;
  }
  return pockets;
}

CellSet doorwaysOf(const View& view, CellSet pocket, CellSet doors) {
  CellSet doorways;
  for (const Cell cell : pocket) doorways |= (view.grid().around({cell}) & doors) - view.separateFrom(cell);
  return doorways;
}

std::vector<Pocket> pocketsWithout(const View& view, Cell member, Cell gate, CellSet& seen) {
  const CellSet own = view.fragment(member);
  // A door lies within every area round the fragment that is large enough for a region.
  CellSet suspects = areaBehind(view, view.fragment(gate), member);
  seen |= suspects;
  std::vector<Pocket> pockets;
  for (const Cell door : suspects.size() < view.size() ? CellSet{} : anchorsOf(view, suspects - own)) {
    if (!suspects.has(door)) continue;
    const CellSet area = areaBehind(view, view.fragment(gate) | view.fragment(door), member);
    seen |= area;
    if (area.size() >= view.size()) {
      suspects &= area;
    } else if (area != own && doorwaysOf(view, area - own, view.fragment(gate)).empty()) {
      pockets.push_back({area, view.fragment(door)});
    }
  }
  std::stable_sort(pockets.begin(), pockets.end(),
                   [](const Pocket& a, const Pocket& b) { return a.cells.size() < b.cells.size(); });
  return pockets;
}

}  // namespace dueldoku::techniques
