#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"

#include <algorithm>
#include <numeric>
#include "dueldoku/engine/state/state.hpp"

namespace dueldoku::patterns {

Pencilmarks::Pencilmarks(const View& view)
    : size_(view.size()), cells_(cellCount()), members_(3 * cellCount()), starts_(2 * size_ + 1) {
  const Grid& grid = view.grid();
  starts_.reserve(starts_.size() + cellCount());
  for (Cell cell = 0; cell < cellCount(); ++cell) {
    CellMarks& marks = cells_[cell];
    if (view.anchor(cell) == cell) starts_.push_back(0);
    const int region = view.anchor(cell) == cell ? houseCount() - 1 : housesOf(view.anchor(cell))[kRegion];
    marks.houses = {region, grid.rowLine(cell), grid.columnLine(cell)};
    marks.digit = static_cast<std::uint8_t>(view.digit(cell));
    marks.candidates = marks.digit == 0 ? view.candidates(cell) : Values{};
    emptyCells_ += marks.digit == 0 ? 1 : 0;
    for (const int kind : {kRegion, kRow, kColumn})
      marks.positions[kind] = static_cast<std::uint8_t>(starts_[marks.houses[kind] + 1]++);
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  places_.resize(houseCount() * (size_ + 1));
  for (Cell cell = 0; cell < cellCount(); ++cell) {
    for (const int kind : {kRegion, kRow, kColumn})
      members_[starts_[housesOf(cell)[kind]] + positionIn(kind, cell)] = cell;
  }
  addPlaces();
}

void Pencilmarks::addPlaces() {
  std::fill(places_.begin(), places_.end(), Values{});
  for (const CellMarks& marks : cells_) {
    for (const int kind : {kRegion, kRow, kColumn}) {
      const Values position{marks.positions[kind]};
      const std::span<Values> ofHouse = std::span(places_).subspan(marks.houses[kind] * (size_ + 1));
      for (const int each : marks.candidates) ofHouse[each] |= position;
    }
  }
}

std::optional<Pencilmarks> Pencilmarks::ofGivens(const Puzzle& puzzle) {
  // A batch has the same houses again and again.
  thread_local std::vector<int> lastRegions;
  thread_local std::optional<Pencilmarks> blank;
  if (!blank || lastRegions != puzzle.board.regions) {
    lastRegions = puzzle.board.regions;
    blank.emplace(View(State(puzzle.board)));
  }
  Pencilmarks marks = *blank;
  std::array<Values, 3 * kLargestSize> held;
  for (const Fact& clue : puzzle.clues) {
    CellMarks& cell = marks.cells_[clue.a];
    cell.candidates &= clue.allowedValues();
    if (!clue.places() || cell.digit != 0) continue;
    cell.digit = static_cast<std::uint8_t>(clue.values.min());
    --marks.emptyCells_;
    for (const int house : cell.houses) {
      if (held[house].meets(clue.values)) return std::nullopt;
      held[house] |= clue.values;
    }
  }
  for (CellMarks& cell : marks.cells_) {
    if (cell.candidates.empty()) return std::nullopt;
    cell.candidates -= held[cell.houses[kRegion]] | held[cell.houses[kRow]] | held[cell.houses[kColumn]];
    if (cell.digit != 0) cell.candidates = {};
  }
  marks.addPlaces();
  return marks;
}

Cells Pencilmarks::cellsAt(int house, Values positions) const {
  Cells cells;
  for (const int position : positions) cells.push_back(cellsOf(house)[position]);
  return cells;
}

Values Pencilmarks::openPlaces(int house) const {
  Values open;
  for (int each = 1; each <= size_; ++each) open |= places(house, each);
  return open;
}

bool Pencilmarks::houseChanged(int house, Moment since) const {
  int latest = 0;
  for (const Cell cell : cellsOf(house)) latest = std::max(latest, cells_[cell].changed);
  return latest > since.strikes;
}

Candidates Pencilmarks::seenByAll(std::span<const Cell> cells, int digit) const {
  Candidates seen;
  const int region = housesOf(cells.front())[kRegion];
  for (const int house : housesOf(cells.front())) {
    for (const int position : places(house, digit)) {
      const Cell cell = cellsOf(house)[position];
      if (house != region && housesOf(cell)[kRegion] == region) continue;
      if (std::all_of(cells.begin(), cells.end(), [&](Cell each) { return sees(each, cell); }))
        seen.push_back({cell, digit});
    }
  }
  return seen;
}

void Pencilmarks::place(Candidate candidate) {
  const auto [cell, placed] = candidate;
  cells_[cell].digit = static_cast<std::uint8_t>(placed);
  --emptyCells_;
  for (const int each : candidates(cell)) strike({cell, each});
  for (const int house : housesOf(cell)) {
    for (const int position : places(house, placed)) strike({cellsOf(house)[position], placed});
  }
}

}  // namespace dueldoku::patterns
