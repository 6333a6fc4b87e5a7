#include "dueldoku/engine/view.hpp"

#include "dueldoku/engine/state.hpp"

namespace dueldoku {

View::View(const State& state) : state_(&state), grid_(&state.grid()) {}

House View::house(int index) const {
  const bool line = index < grid_->lineCount();
  House house(index, line, size());
  const Cell member = index - grid_->lineCount();
  if (line || board().regionsKnown()) {
    for (const Cell cell : line ? grid_->line(index) : state_->regionOf(member)) house.add(cell);
  } else if (fragment(member).size() <= size()) {
    // A larger fragment is a contradiction, which the region techniques report.
    for (const Cell cell : fragment(member)) house.add(cell);
  }
  return house;
}

const Board& View::board() const { return state_->board(); }
bool View::knows(const Fact& fact) const { return state_->knows(fact); }
const std::optional<Clash>& View::clash() const { return state_->clash(); }
Values View::candidates(Cell cell) const { return state_->candidates(cell); }
int View::digit(Cell cell) const { return state_->digit(cell); }
bool View::joined(Cell a, Cell b) const { return state_->joined(a, b); }
bool View::separate(Cell a, Cell b) const { return state_->separate(a, b); }
Cell View::anchor(Cell cell) const { return state_->anchor(cell); }
CellSet View::fragment(Cell cell) const { return state_->fragment(cell); }
CellSet View::separateFrom(Cell cell) const { return state_->separateFrom(cell); }
Values View::fragmentDigits(Cell cell) const { return state_->fragmentDigits(cell); }
CellSet View::untouched() const { return state_->untouched(); }
CellSet View::placesOf(int digit) const { return state_->placesOf(digit); }
CellSet View::fragmentsHolding(int digit) const { return state_->fragmentsHolding(digit); }
std::span<const Fact> View::sums() const { return state_->sums(); }
Values View::totals(CellSet cells) const { return state_->totals(cells); }
Points View::points(Edge edge) const { return state_->points(edge); }
std::optional<int> View::score(Cell cell) const { return state_->score(cell); }

}  // namespace dueldoku
