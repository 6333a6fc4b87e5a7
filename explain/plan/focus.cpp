#include "dueldoku/explain/plan/focus.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace dueldoku {
namespace {

/// The share of some steps that must lie in a line, or near its centre, for it to be named so.
constexpr double kMostly = 0.7;

struct Spot {
  double row = 0;
  double column = 0;
};

/// The foci of the steps that take thought, or of all if none does.
std::vector<Cell> fociOf(std::span<const Step> steps) {
  const bool allRoutine = std::all_of(steps.begin(), steps.end(), isRoutine);
  std::vector<Cell> foci;
  for (const Step& step : steps) {
    if (focusOf(step) != kNoCell && (allRoutine || !isRoutine(step))) foci.push_back(focusOf(step));
  }
  return foci;
}

Spot centreOf(const std::vector<Cell>& cells, const Grid& grid) {
  Spot centre;
  for (const Cell cell : cells) {
    centre.row += grid.row(cell) / static_cast<double>(cells.size());
    centre.column += grid.column(cell) / static_cast<double>(cells.size());
  }
  return centre;
}

bool isNear(Cell cell, Spot centre, const Grid& grid) {
  return std::hypot(grid.row(cell) - centre.row, grid.column(cell) - centre.column) <= grid.size() / 3.0;
}

}  // namespace

bool isRoutine(const Step& step) { return !step.wording.brief.empty() && step.note.empty(); }

bool isRun(const Mark& mark) { return mark.role == Mark::Role::Run || mark.role == Mark::Role::OtherRun; }

Cell focusOf(const Step& step) {
  for (const Mark& mark : step.witness) {
    if (mark.role == Mark::Role::Focus && mark.cells.size() == 1) return mark.cells.front();
  }
  // The earlier cell, since a saved fact does not keep the side that it was seen from.
  const std::vector<Cell> named =
      (step.cases.empty() ? step.concludes.front() : step.cases.front().suppose).mentions();
  if (!named.empty()) return *std::min_element(named.begin(), named.end());
  return step.witness.empty() ? kNoCell : step.witness.front().cells.front();
}

Phrase sayPlace(std::span<const Step> steps, const Grid& grid) {
  static constexpr std::array kThirds{"place.top-left",    "place.top",    "place.top-right",
                                      "place.left",        "place.centre", "place.right",
                                      "place.bottom-left", "place.bottom", "place.bottom-right"};
  const std::vector<Cell> foci = fociOf(steps);
  const auto mostly = [&](auto holds) {
    return !foci.empty() && static_cast<double>(std::count_if(foci.begin(), foci.end(), holds)) >=
                                kMostly * static_cast<double>(foci.size());
  };
  for (int line = 0; line < grid.lineCount() && foci.size() > 1; ++line) {
    if (mostly([&](Cell cell) { return grid.rowLine(cell) == line || grid.columnLine(cell) == line; }))
      return say::line(grid, line);
  }
  const Spot centre = centreOf(foci, grid);
  if (!mostly([&](Cell cell) { return isNear(cell, centre, grid); })) return say::message("place.everywhere");
  const auto third = [&](double position) {
    return static_cast<std::size_t>((position + 0.5) * 3 / grid.size());
  };
  return say::message(kThirds.at(third(centre.row) * 3 + third(centre.column)));
}

}  // namespace dueldoku
